# Invented answers, written and labelled by a language model.
- question: "Why do we inspect the first part after a changeover?"
  key: ["To catch setup errors before a whole batch is made wrong.", "It confirms the machine is set correctly before full production starts."]
  passage: "First-off inspection reveals a bad setting while only one piece has been spoiled. The time taken for each changeover is written on the whiteboard."
  correct: ["confirms setup is right", "Better to bin one than find out after five thousand.", "so if the settings r off u kno b4 running the lot", "For see machine is adjusted good, before we make many bad piece.", "to catch a rong setup erly", "Nights once ran eight hours with the wrong insert in and every last one went in the skip. If somebody had measured the very first one they'd have seen it and fixed it in five minutes, which is the point.", "to make sure it's been set up properly before the run, I think?"]
  partial: ["to look at its size"]
  general: ["Quality is everybody's job here, and inspecting the first part after a changeover is just one of those things that a well run factory does as a matter of course."]
  incorrect: ["To catch slow operators before a whole shift is paid.", "2 get the time for the whiteboard", "First piece is gift for customer so must be beautiful."]
  contradictory: ["it cant show setup erors, you only find them after the batch"]
  off_topic: []
- question: "A part you measure is outside tolerance. What would you do?"
  key: ["Quarantine the part and inform the quality inspector."]
  passage: "Nonconforming items are separated into the red hold bin and reported to the inspector on duty. Conforming items go in blue totes."
  correct: ["red bin, tell QC", "Pull it out so it can't mix with the good ones and give quality a shout.", "I put it separate in hold place and call inspector.", "quarentine it and tell the inspecter", "put it on hold n msg QA", "Even if it's only a whisker over it's not my decision to make, so it goes off the line into the hold cage where nobody can pack it, and then I go and find whoever's on for quality.", "segregate it and let the inspector know, I think?"]
  partial: ["red bin", "I'd walk down to the quality office, since they never pick up the phone in there, and tell the inspector what reading I got and which machine it came off."]
  general: ["I follow correct steps for this situation."]
  incorrect: ["Polish the part and inform the sales team.", "blue tote", "keep mesuring with other gauges til one passes it"]
  contradictory: ["quarantine it til the inspector goes home then ship it w the rest"]
  off_topic: ["Vending machine ate my pound again."]
- question: "What is the difference between rework and scrap?"
  key: ["Rework can be corrected to meet the specification; scrap cannot and is discarded.", "Rework is fixable, scrap is not."]
  passage: "Parts that further work can bring back to drawing are classed as rework. Those beyond recovery are scrapped. Both are counted in the weekly reject figure."
  correct: ["fixable versus unfixable", "One can be saved, the other's a write-off.", "rework u can put right, scrap goes in the skip", "Rework we can repair and is good again. Scrap is no possible repair, we throw.", "rework can be corected, scrap cant", "Say I'm turning a shaft. If I leave it too fat I can put it back in and skim it to size, and that's rework, but if I go under there's no putting metal back on so it's scrap.", "I think scrap's beyond saving and rework can still be brought into spec?"]
  partial: ["scrap gets binned"]
  general: ["They is two category and is important not confuse them."]
  incorrect: ["Scrap can be corrected to meet the specification; rework cannot and is discarded.", "only scrap counts in the weekly figger", "It comes down to whose fault it was. If we made the mistake on our line it gets called rework, and if it came in bad from the supplier it gets called scrap."]
  contradictory: ["same thing, neither can b fixed"]
  off_topic: []
- question: "Why is the batch number recorded on every box?"
  key: ["So that affected product can be traced and recalled if a fault is found."]
  passage: "When a defect comes to light, batch codes let us locate all the goods from the same run and bring them back. The delivery address goes on a separate label."
  correct: ["traceability for recalls", "If one turns out to be a dud we can hunt down its brothers and sisters.", "so we kno which 1s to pull back if theres a problem", "If customer find defect, we can search all boxes from same production.", "so faulty stock can be traiced and recalld", "When we had that bad drum of resin, they could tell from the codes that it was just forty boxes and who had them, so we only fetched those back instead of the entire month's output.", "to track down the affected ones if something's wrong with them?"]
  partial: ["tells u what batch its from"]
  general: ["Each box must have number, always is like this.", "paperwork innit"]
  incorrect: ["So that finished product can be priced and discounted if a sale is held.", "tells the driver the adress", "I'm fairly sure it's for the bonus. They add up the numbers at the end of the month to see which packer did the most, and that's why people get funny about it."]
  contradictory: ["You can't trace or recall anything from a batch number."]
  off_topic: []
- question: "How do you know a gauge is still in calibration?"
  key: ["The due date on its calibration sticker has not passed.", "Its calibration label is in date."]
  passage: "Every gauge carries a label showing when it next needs calibrating and may be used until that day. The engraved number identifies the department that owns it."
  correct: ["sticker's in date", "If the tag says next June and it's only March, you're golden.", "cal label hasnt expired", "I look the small paper on it, the day for next control is not yet arrived.", "due date on the stiker aint gone by", "There's a little green label on the back of all our micrometers, half worn off on some, and I compare what that says with today's date before I start. So long as it hasn't run out it's still good.", "check the due date on the label is still ahead, I think?"]
  partial: ["theres a sticker"]
  general: ["I always make absolutely sure my gauges are in calibration before I use them, because if they aren't in calibration then they're out, and that's no good to anyone."]
  incorrect: ["The price on its supplier sticker has not changed.", "engraved number i think?", "If is shiny and no have rust, is calibrated."]
  contradictory: ["its in cal once the due date has passd"]
  off_topic: ["can i swap 2 earlies nxt week"]
- question: "You missed an hourly check. What must you never do on the record sheet?"
  key: ["Never make up a result for a check that was not done."]
  passage: "Entering invented readings is falsification. Mark the slot as missed, give the reason and carry out a check straight away."
  correct: ["fake the reading", "Pluck a number out of thin air to fill the box.", "dnt write it in like u did it", "Never I invent the number when I not measured.", "fill in a made up resolt", "It's always 24.9 or 25 so it'd be easy to just copy the line above and nobody would be any the wiser, but that's pretending you measured something you didn't and it's the thing you can't do.", "falsify it, I think?"]
  partial: ["write the wrong sort of thing in the box"]
  general: ["Never do on the sheet what is not permitted."]
  incorrect: ["Never use a blue pen for a check that was late.", "mark it as mised", "You should never put the reason down, because those sheets go to the customer and they don't want to be reading that you were stuck in the toilet or clearing a jam."]
  contradictory: ["just put a likely number in so theres no gap"]
  off_topic: []
- question: "What does finding the root cause of a defect mean?"
  key: ["Identifying the underlying reason it happened, so it can be stopped from recurring.", "Looking past the symptom to the real source of the problem."]
  passage: "An investigation is complete only when it reaches the basic failure which, once removed, prevents a repeat. Sorting good stock from bad is known as containment."
  correct: ["finding the underlying reason", "Getting to the bottom of why, instead of slapping a plaster on it.", "keep asking y til u hit wot really started it", "Is to find the deep reason from where problem is born, so it not come again.", "working out the reel sorce not just the simptom", "We kept getting scratched lids and kept buffing them, until someone followed it back and found a screw sticking up on the conveyor. That's what it means, going back to the thing that's really behind it so it stops for good.", "i think it's finding why it really happened so it won't repeat?"]
  partial: ["looking into the defect"]
  general: ["It means you take the defect and you find the root cause of it, which is something we're very big on here and do for every single one."]
  incorrect: ["Identifying the operator who was nearest, so they can be stopped from getting a bonus.", "sorting good from bad", "Is to count how much money the defect cost."]
  contradictory: ["just fix the simptom, why it happend dosnt matter"]
  off_topic: []
- question: "What happens if you handle circuit boards without an earthed wrist strap?"
  key: ["Static from your body can damage the components."]
  passage: "A discharge too small to feel can ruin a chip, so wear a grounded strap at the bench. Gloves are worn to keep fingerprints off the contacts."
  correct: ["static damage", "You can zap the chips dead without even feeling it.", "ESD can fry the parts", "The electric what is collected in my body jump to board and break it.", "statick can ruin the componants", "You know the little crack you get off a car door? Even a much smaller one than that off your finger is enough to hurt the electronics, and the board might pass test here and then die at the customer.", "I think the charge on you could harm the board?"]
  partial: ["boards might fail"]
  general: ["ur not following procedure", "Then you are working without the strap, and this is not good."]
  incorrect: ["Sweat from your body can stain the packaging.", "fingerprints on contacs", "The strap is there to hold your wrist steady, so without it you get an ache up your arm by the end of the shift, like my sister did when she worked on tills."]
  contradictory: ["nothing, body static cant hurt components i think"]
  off_topic: ["My locker is stuck, who I must ask?"]
- question: "You notice the drawing at your station is an older revision than the one on the job card. What would you do?"
  key: ["Stop the job and get the current revision.", "Production shall be suspended until the latest issue of the drawing has been obtained."]
  passage: "No work may continue to a superseded drawing; pause and ask document control for the up-to-date issue. Drawings are kept in plastic sleeves to protect them from oil."
  correct: ["stop, get latest drawing", "Hold my horses till I've got the up-to-date print in my hand.", "I not continue, first I ask for new version.", "pause the job n get the right rev", "stop werk and fetch the curent one", "It might only be a tiny change but you can't tell from looking at the old one, so I wouldn't make any more, and I'd go up to document control and come back with the issue that matches the card.", "I suppose halt and have the newest one printed?"]
  partial: ["stop the machine", "I ask for new drawing."]
  general: ["Revisions are really important and I'd treat it with the seriousness it deserves, the same as I would with anything else that came up during my shift."]
  incorrect: ["Finish the job and get the previous revision.", "put it in a plastic sleave", "change the letter on the job card 2 match"]
  contradictory: ["Get the new one, stick it in the drawer and crack on with the old one."]
  off_topic: []
