// The look of a certificate. Its words come as JSON strings, which Typst never reads as markup.
#let given = json(bytes(sys.inputs.certificate))
#let (ink, muted, accent, red) = ("#17202a", "#52606d", "#0f766e", "#991b1b").map(rgb)

#set document(title: given.document_title, description: given.name.text, author: "Plumbline")
#set page(paper: "a4", margin: 72pt, background: pad(28pt, rect(width: 100%, height: 100%, stroke: 2pt + accent)))
#show heading: set text(weight: "regular")
#show heading: it => it.body
#set align(center)
#set par(leading: 0.3em, spacing: 0pt)
// The edges leave room for marks above and below a line.
#set text(font: given.fonts, fill: ink, lang: given.language, top-edge: 0.9em, bottom-edge: -0.3em)

// What may be too wide for a line. East Asian text breaks anywhere, and Thai and its neighbours between known words.
#let spaceless = "\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}"
#let stretches = regex("[" + spaceless + "]+|[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}" + spaceless + "]+")

// Shrinks until it takes at most `most-lines` and splits no word, but not below half its size.
#let line(words, size, fill: ink, after: 6pt, most-lines: 4) = block(width: 100%, below: after, layout(room => {
  let styled(size, body) = text(size, fill, dir: if words.is_rtl { rtl } else { ltr }, lang: words.language, body)
  let count-lines(size, body) = calc.round(measure(styled(size, body), width: room.width).height / (1.5 * size))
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
  let breakable(found) = if overflows(size / 2, found.text) { found.text.clusters().join(sym.zws) } else { found.text }
  styled(size / 2, words.text.replace(stretches, breakable))
}))

#v(44pt)
#line(given.heading, 34pt, fill: accent, after: 38pt)
#heading(outlined: false, line(given.name, 26pt, after: 16pt, most-lines: 2))
#line(given.completed, 13pt, fill: muted, after: 16pt)
#line(given.title, 20pt, after: 16pt)
#line(given.on, 13pt)
#if given.stands { line(given.standing, 13pt) } else { line(given.standing, 15pt, fill: red) }
#v(36pt)

#for ground in given.grounds {
  block(breakable: ground.editions.len() > 5, below: 10pt, {
    line(ground.summary, 10pt, after: 2pt)
    for edition in ground.editions {
      line(edition.name, 9pt, fill: muted, after: 1pt)
      line(edition.digest, 6.5pt, fill: muted, after: 3pt)
    }
  })
}

#v(20pt)
#block(breakable: false, {
  image(bytes(given.code), width: 96pt)
  line(given.check, 9pt, fill: muted, after: 2pt)
  link(given.url, line(given.address, 9pt, fill: accent))
})
