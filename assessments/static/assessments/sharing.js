// Copying an assessment's link, and saving or printing its QR code.
const QR_PIXELS = 1024;
const link = /** @type {HTMLInputElement} */ (document.getElementById("link"));
const code = /** @type {HTMLImageElement} */ (document.getElementById("qr"));

async function copy() {
  const status = document.getElementById("copied");
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    status.textContent = "Copied. Paste it into an e-mail or a chat.";
  } catch {
    // Browsers give the clipboard only to pages that came over HTTPS.
    status.textContent = "The link is selected. Copy it with Ctrl+C, or ⌘C on a Mac.";
  }
}

// As a PNG, since mail and slides often refuse an SVG.
function download() {
  const canvas = Object.assign(document.createElement("canvas"), { width: QR_PIXELS, height: QR_PIXELS });
  canvas.getContext("2d").drawImage(code, 0, 0, QR_PIXELS, QR_PIXELS);
  const file = { href: canvas.toDataURL("image/png"), download: `${code.dataset.name} QR code.png` };
  Object.assign(document.createElement("a"), file).click();
}

function printPoster() {
  document.body.classList.add("pl-printing-poster");
  addEventListener("afterprint", () => document.body.classList.remove("pl-printing-poster"), { once: true });
  print();
}

document.querySelector("[data-copy-link]").addEventListener("click", copy);
document.querySelector("[data-download-qr]").addEventListener("click", download);
document.querySelector("[data-print-qr]").addEventListener("click", printPoster);
link.addEventListener("focus", () => link.select());
