// Saves the files that the server has made.
const saved = new Set()

// Saves each file once, and gives their ids.
export function deliver(downloads) {
  for (const { id, name, type, content } of downloads) {
    if (saved.has(id)) continue
    saved.add(id)
    const text = atob(content)
    const bytes = new Uint8Array(text.length)
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes], { type })), download: name })
    link.click()
    setTimeout(() => URL.revokeObjectURL(link.href), 60000)
  }
  return [...saved].slice(-50)
}
