// The look of a certificate. Its words come as JSON strings, which Typst never reads as markup.
#let given = json(bytes(sys.inputs.certificate))
#let (ink, muted, faint, red) = ("#17202a", "#52606d", "#c5ccd4", "#991b1b").map(rgb)
#let (colour, accent) = (given.colour, given.accent).map(rgb)

#let frame = {
  let border(inset, stroke) = place(top + left, pad(inset, rect(width: 100%, height: 100%, stroke: stroke)))
  border(22pt, 9pt + colour)
  border(32pt, 0.6pt + accent)
  for (corner, x, y) in ((top + left, 1, 1), (top + right, -1, 1), (bottom + left, 1, -1), (bottom + right, -1, -1)) {
    place(corner, dx: x * 29pt, dy: y * 29pt, rotate(45deg, square(size: 6pt, fill: accent)))
  }
}
#let watermark = if given.watermark != none {
  rotate(-20deg, text(140pt, weight: "bold", tracking: 14pt, fill: red.transparentize(86%), given.watermark))
}

#set document(title: given.document_title, description: given.name.text, author: given.organisation.text)
#set page(paper: "a4", flipped: true, margin: (x: 72pt, y: 54pt), background: frame, foreground: watermark)
#show heading: set text(weight: "regular")
#show heading: it => it.body
#set align(center)
#set par(leading: 0.15em, spacing: 0pt)
#set block(spacing: 0pt)
// The edges leave room for marks above and below a line.
#set text(font: given.fonts, fill: ink, lang: given.language, top-edge: 0.9em, bottom-edge: -0.3em)

// What may be too wide for a line. East Asian text breaks anywhere, and Thai and its neighbours between known words.
#let spaceless = "\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}"
#let stretches = regex("[" + spaceless + "]+|[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}" + spaceless + "]+")
// Text with any other letter is set wholly in the sans-serif, so that no name is in two faces.
#let latin = regex("^[ -~¡-ſƠơƯưȘ-țẠ-ỹ‐-„]*$")

// Shrinks until it takes at most `most-lines` and splits no word, but not below half its size.
#let fitted(words, size, fill: ink, after: 0pt, most-lines: 4, serif: false, ..style) = block(
  width: 100%,
  below: after,
  layout(room => {
    let is-serif = serif and words.text.contains(latin)
    let styled(size, body) = text(
      size * if serif and not is-serif { 0.85 } else { 1 },
      fill,
      font: if is-serif { ("Libertinus Serif", ..given.fonts) } else { given.fonts },
      dir: if words.is_rtl { rtl } else { ltr },
      lang: words.language,
      ..style,
      body,
    )
    let count-lines(size, body) = calc.round(
      measure(styled(size, body), width: room.width).height / measure(styled(size * 1.1, "x")).height,
    )
    let overflows(size, stretch) = {
      let lines = if stretch.contains(regex("[" + spaceless + "]")) { count-lines(size, stretch) } else { 1 }
      measure(styled(size, stretch)).width > lines * room.width
    }
    let fits(size) = (
      count-lines(size, words.text) <= most-lines
        and not words.text.matches(stretches).any(found => overflows(size, found.text))
    )
    let chosen = range(10, 4, step: -1).map(tenths => size * tenths / 10).find(fits)
    if chosen != none { return styled(chosen, words.text) }
    let split(found) = if overflows(size / 2, found.text) { found.text.clusters().join(sym.zws) } else { found.text }
    styled(size / 2, words.text.replace(stretches, split))
  }),
)

#let masthead = {
  if given.logo.len() > 0 {
    block(below: 7pt, image(bytes(given.logo), width: 220pt, height: 50pt, fit: "contain"))
  }
  if given.organisation.text != "" {
    fitted(given.organisation, if given.logo.len() > 0 { 13pt } else { 20pt }, most-lines: 1, weight: "semibold")
  }
}

// A few steps are named under the title. More have a page of their own.
#let steps-in-a-row = text(9.5pt, muted, given.steps.map(step => {
  box(text(dir: if step.title.is_rtl { rtl } else { ltr }, lang: step.title.language, step.title.text))
}).join(text(accent, "  •  ")))
#let are-steps-few() = measure(steps-in-a-row).width < 1000pt and given.steps.all(step => step.title.text.len() < 90)
#let only-repeats-the-title = given.steps.all(step => step.title.text == given.title.text)

#let award(scale) = {
  fitted(given.heading, 38pt * scale, fill: accent, after: 18pt * scale, serif: true)
  heading(outlined: false, fitted(given.name, 52pt * scale, after: 8pt * scale, most-lines: 1, serif: true))
  block(below: 12pt * scale, line(length: 300pt, stroke: 0.6pt + accent))
  fitted(given.completed, 12pt, fill: muted, after: 9pt * scale)
  fitted(given.title, 27pt * scale, fill: accent, after: 9pt * scale, most-lines: 2, serif: true)
  fitted(given.on, 12pt, fill: muted, after: 13pt * scale)
  if not only-repeats-the-title and are-steps-few() { block(width: 86%, steps-in-a-row) }
}

#let signature = if given.signed != none {
  fitted(given.signed.name, 18pt, after: 4pt, most-lines: 2, serif: true)
  block(below: 5pt, line(length: 100%, stroke: 0.6pt + faint))
  if given.signed.role.text != "" { fitted(given.signed.role, 9.5pt, fill: muted, most-lines: 2) }
}

#let seal = box(width: 54pt, height: 54pt, {
  let corner(step) = {
    let (angle, radius) = (step * 7.5deg, if calc.even(step) { 27pt } else { 24pt })
    (27pt + radius * calc.cos(angle), 27pt + radius * calc.sin(angle))
  }
  place(top + left, polygon(fill: accent, ..range(48).map(corner)))
  place(center + horizon, circle(radius: 19pt, stroke: 0.7pt + white))
  let tick = (curve.move((18pt, 27.5pt)), curve.line((24.5pt, 34pt)), curve.line((36pt, 21pt)))
  place(top + left, curve(stroke: (paint: white, thickness: 2.4pt, cap: "round", join: "round"), ..tick))
})

#let standing = if given.stands { block(below: 5pt, seal) + fitted(given.standing, 10pt) } else {
  block(stroke: 1pt + red, inset: 7pt, radius: 3pt, fitted(given.standing, 12pt, fill: red, weight: "semibold"))
}

#let proof = grid(
  columns: (1fr, 72pt),
  gutter: 6pt,
  align: center + horizon,
  {
    fitted(given.check, 7.5pt, fill: muted, after: 1pt, most-lines: 2)
    fitted(given.address, 7.5pt, fill: muted, after: 4pt, most-lines: 2)
    fitted(given.short_code, 11pt, weight: "semibold")
  },
  link(given.url, image(bytes(given.qr_code), width: 72pt)),
)

#masthead
#block(width: 100%, height: 1fr, inset: (y: 6pt), layout(room => {
  let fits(scale) = measure(award(scale), width: room.width).height <= room.height
  let scale = (1, 0.85, 0.7, 0.55, 0.4).find(scale => scale == 0.4 or fits(scale))
  block(height: room.height, align(horizon, award(scale)))
}))
#grid(columns: (220pt, 1fr, 220pt), gutter: 24pt, align: center + horizon, signature, standing, proof)

#context if not only-repeats-the-title and not are-steps-few() {
  pagebreak()
  fitted(given.steps_heading, 22pt, fill: accent, after: 4pt, serif: true)
  fitted(given.title, 11pt, fill: muted, after: 2pt)
  fitted(given.short_code, 9pt, fill: muted, after: 14pt)
  grid(
    columns: (1fr, 130pt),
    inset: 6pt,
    align: (start, end),
    stroke: (bottom: 0.4pt + faint),
    ..given.steps.map(step => (fitted(step.title, 10.5pt), fitted(step.on, 10pt, fill: muted))).flatten(),
  )
}
