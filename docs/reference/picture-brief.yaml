# An intake on its own, as a gate: a program that draws pictures acts only once `readiness` is `ready`.
format: 1
slug: picture-brief
title: A brief for a picture
nodes:
  - id: brief
    type: intake
    ask: What picture would you like?
    fields:
      kind: {type: choice, options: [poster, photo, drawing], ask: "A poster, a photo or a drawing?"}
      mood: {type: choice, options: [calm, cheerful, dramatic], default: calm, remember: true}
      scene: {type: text, ask: "What should it show?"}
      words: {type: text, label: text to display, quoted: true, required: false}
