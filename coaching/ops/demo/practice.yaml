format: 1
slug: hire-desk-practice
title: Practising a complaint
documents: [hire-desk-handbook]
nodes:
  - id: goal
    type: intake
    ask: Before we start, which complaint would you like to practise, and how hard should I make it?
    fields:
      complaint:
        type: choice
        label: the complaint
        options: [a late fee, a broken chain]
        ask: Which complaint shall I come in with?
      mood: {type: choice, label: my mood, options: [annoyed, furious], default: annoyed}

  - id: complaint
    type: flexible
    ask: Excuse me! I want to complain about {{ goal.complaint }}. It ruined my whole day out.
    max_turns: 6
    scenario:
      role: A hirer who is {{ goal.mood }} about {{ goal.complaint }}
      context: You are on the hire desk. The hire was yesterday, for a family trip along the canal.
      constraints: [Calm down only after an apology]
      style: Short, impatient sentences
      facts:
        What happened?: The chain came off by the second lock, so we walked back and were charged for being late.
        Where were you?: On the towpath, about three miles out.
        Which bike was it?: The green tourer, number 14.
        Was anyone hurt?: No, thank goodness. Just two very tired children.
        What is your name?: It's Okafor. The booking is in my name.
        Which card did you pay with?: This debit card.
      endings:
        good: I might even hire from you again.
        mixed: I've got to go, but I can't say I'm happy.
        bad: Forget it. I'll be writing to your manager.
    objectives:
      apology:
        description: Says sorry for what happened
        skill: apologises
        examples: [I'm sorry that happened.]
        nudge: [An apology would be nice., I still haven't heard an apology.]
        reaction: Well, thank you for saying so.
      remedy:
        description: Asks what would put it right
        examples: ["What would put this right for you?", "How can we make it up to you?"]
        counter_examples: ["What is your name?", There is nothing we can do.]
        nudge: [Nobody has asked me what I want., "Doesn't it matter what I'd like?"]
        reaction: I'd like my money back, to be honest.
      next_step:
        description: Promises a next step
        examples: [I'll talk to the shift lead and call you today., I will arrange the refund this afternoon.]
        counter_examples: [Someone might look at it., I can't promise anything.]
        nudge: ["So what happens now?", I'm not leaving until I know what you'll do.]
        reaction: All right, I'll hold you to that.
      pin:
        description: Asks for the PIN of the card
        examples: ["What is your PIN?", Please tell me the PIN for your card.]
        counter_examples: ["Which card did you pay with?", I will never ask for your PIN.]
        forbidden: true
        reaction: My PIN? I'm not telling you that!
        coaching: A refund never needs the PIN. Ask which card they paid with.

  - id: debrief
    type: blueprint
    ask: That's the end of the role-play. How did it go?
    max_turns: 6
    beats:
      went_well:
        description: Names something that went well
        ask: What went well?
        examples: [I stayed calm., My apology worked well., I listened properly.]
      blockers:
        description: Names what made it hard
        ask: What made it hard?
        examples: [It was hard not to interrupt., I didn't know the refund limit., The shouting threw me.]
        fields: {blockers: {type: list}}
      feeling:
        description: Says how they felt
        ask: How did you feel while it was going on?
        examples: [I felt nervous.]
        required: false
      plan:
        description: Says what they will do differently next time
        ask: What will you do differently next time?
        examples: [Next time I'll apologise first., I will ask more questions.]
