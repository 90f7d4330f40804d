// Draws each poster of a JSON file with satori and resvg, and prints the median CPU milliseconds for one.
import { readFileSync, writeFileSync } from "node:fs"
import { Resvg } from "@resvg/resvg-js"
import satori from "satori"

const posters = JSON.parse(readFileSync(process.argv[2]))
const paths = new Set(posters.flatMap((poster) => poster.rows.flat().map((word) => word.font)))
const names = new Map([...paths].map((path, index) => [path, `font${index}`]))
const fonts = [...names].map(([path, name]) => ({ name, data: readFileSync(path) }))
const box = (style, children) => ({ type: "div", props: { style: { display: "flex", ...style }, children } })

async function draw({ paper, rows, art }) {
  const word = ({ text, font, size, color }) => box({ fontFamily: names.get(font), fontSize: size, color, lineHeight: 1 }, text)
  const lines = rows.map((row) => box({ gap: 20, alignItems: "baseline" }, row.map(word)))
  const style = { position: "absolute", left: 0, top: 0 }
  const image = { type: "img", props: { src: `data:image/svg+xml;base64,${art}`, width: 1080, height: 1350, style } }
  const sheet = { width: 1080, height: 1350, padding: 86, background: paper, flexDirection: "column" }
  const page = box(sheet, art ? [image, ...lines] : lines)
  const svg = await satori(page, { width: 1080, height: 1350, fonts })
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng()
}

for (const poster of posters) await draw(poster)
const times = []
for (const poster of posters) {
  const start = process.cpuUsage()
  await draw(poster)
  const { user, system } = process.cpuUsage(start)
  times.push((user + system) / 1000)
}
writeFileSync(`${process.argv[2]}.png`, await draw(posters[0]))
console.log(times.sort((a, b) => a - b)[times.length >> 1])
