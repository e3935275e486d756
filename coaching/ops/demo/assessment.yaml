format: 1
slug: hire-desk
title: Working at the hire desk
language: en
documents: [hire-desk-handbook]
pass_mark: 0.7
nodes:
  - id: cancellation
    type: strict
    ask: How long before a hire starts can the booking still be cancelled for free?
    fields:
      notice: {type: number, unit: hour, min: 0, max: 2000, expect: 48}
    source: cancelled free of charge up to 48 hours before the hire starts

  - id: helmet
    type: strict
    ask: A helmet comes back after a crash and looks undamaged. Can it be hired out again?
    fields:
      reused: {type: boolean, expect: no}
    source: A helmet that has been in a crash is never hired out again
    next: [{if: correct, go: battery}, {go: helmet-reminder}]

  - id: helmet-reminder
    type: info
    say: Have another look at section 5 of the handbook afterwards.

  - id: battery
    type: strict
    ask: An e-bike comes back with a swollen battery. Where do you put the battery?
    fields:
      place:
        type: choice
        options: [the steel cabinet, the sand bin, the recycling crate]
        expect: the sand bin
    source: Put it in the sand bin in the yard
    must_pass: true

  - id: refund
    type: strict
    ask: A hirer is owed 60 euros. Who approves the refund, and how soon is it paid?
    fields:
      approver: {type: term, label: who approves it, expect: [shift lead, shift leader]}
      deadline: {type: integer, label: how soon it is paid, unit: business day, expect: 5}
    source: must be approved by the shift lead, and is paid within 5 business days
    points: 2

  - id: grace
    type: strict
    ask: How late can a bike come back before the hirer pays extra?
    fields:
      grace: {type: number, unit: minute, expect: 30}

  - id: checking
    type: strict
    ask: Why do you check each bike while the hirer watches? Give two reasons.
    fields:
      reasons:
        type: explanation
        expect:
          - [It makes sure that the bike is safe to ride]
          - [The hirer cannot be blamed for damage that was already there, Both sides see any existing damage]
    source:
      - It makes sure that the bike is safe to ride. It also means that the hirer cannot be blamed later for damage that was already there.
    points: 2
