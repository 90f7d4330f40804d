// Saves one file, once.
export default function ({ data }) {
  if (window.emphasisDelivered === data.id) return
  window.emphasisDelivered = data.id
  const text = atob(data.content)
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
  const link = document.createElement("a")
  link.href = URL.createObjectURL(new Blob([bytes], { type: data.type }))
  link.download = data.name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60000)
}
