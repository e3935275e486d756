# Invented answers, written and labelled by a language model.
- question: "Why must tubes be balanced in a centrifuge?"
  key: ["An uneven load makes the rotor vibrate violently and can damage the machine."]
  passage: "Place tubes of equal mass opposite each other, since a lopsided rotor shakes at speed and may wreck the drive. Enter each run in the log book for billing."
  correct: ["otherwise shakes itself apart", "Like a washing machine with one wet towel in, it'll dance off the bench and break.", "itll wobble like mad n wreck the rotor", "If one side more heavy, it is shaking very strong and machine can broke.", "it vibrates and damiges the centrafuge", "A student put a single tube in ours last term and we could hear it banging from the corridor. With the weight all on one side it judders so hard that it bent the spindle, and we were without it for a month.", "I think uneven weight makes it shake and it could break?"]
  partial: ["it gets noisy"]
  general: ["Balance is very important in centrifuge, always we balance.", "its in the SOP"]
  incorrect: ["An uneven load makes the samples cool too quickly and can change their colour.", "for the biling log", "It's mostly so you can find yours afterwards. When three people share a spin it gets confusing, so if each person's are opposite each other nobody walks off with the wrong ones."]
  contradictory: ["uneven loads spin just as smooth, cant hurt it"]
  off_topic: []
- question: "A chemical splashes into your eye. What would you do?"
  key: ["Rinse at the eyewash for at least 15 minutes and get medical help.", "Flush the eye with water for a prolonged period and seek medical attention."]
  passage: "Irrigate the eye immediately for a quarter of an hour or more, then see a clinician even if it feels better. Eyewash stations are test-run every Monday."
  correct: ["15min eyewash, then doctor", "Head under the water for a good quarter of an hour, then off to A&E.", "I wash the eye long time, 15 minutes, and after go to doctor.", "rinse for fiften minits and get medicle help", "flush it 15+ mins n get seen by a medic", "I'd probably panic a bit, but I know the station is by the door, so I'd get there, hold my lid open and keep it running for the full fifteen minutes while someone arranges for the nurse to see me.", "wash it out for 15 or 20 minutes i think, then hospital?"]
  partial: ["use the eyewash", "I go to see doctor."]
  general: ["act fast n take it srsly"]
  incorrect: ["Rinse the goggles for at least 15 minutes and get a new lab coat.", "dab it with a tisue", "It depends what it was. If it's an acid I'd look along the shelf for something alkaline and put a few drops in to cancel it out, which is just basic chemistry really."]
  contradictory: ["Keep water well away from it and sleep it off, no call for a doctor."]
  off_topic: ["printer needs toner"]
- question: "What is the difference between accuracy and precision?"
  key: ["Accuracy is closeness to the true value; precision is how closely repeated results agree."]
  passage: "A method is accurate when it gives the right answer and precise when replicates show little scatter. Both are assessed during validation."
  correct: ["accurate=correct, precise=repeatable", "Accuracy is hitting the bullseye, precision is all your darts landing together wherever that is.", "acuracy is near the real value, presision is getting the same each time", "Accurate is when result is near to truth. Precise is when I repeat and numbers are near each other.", "accuracy is how right u r, precision is how consistent", "Our old balance is a good example. It would read 10.4 for a ten gram weight five times running, so it was precise because the readings matched, but not accurate because they were off the real figure.", "precision is low spread and accuracy is being near the actual answer, I think?"]
  partial: ["accuracy means near true value"]
  general: ["People mix these up all the time but they are really two separate ideas, and any analyst worth their salt needs to understand both of them to do good work."]
  incorrect: ["Precision is closeness to the true value; accuracy is how closely repeated results agree.", "only acuracy is checked in validation", "Accuracy is for the liquids and precision is for the powders."]
  contradictory: ["same thing tbh"]
  off_topic: []
- question: "Why do we run a blank with each batch of samples?"
  key: ["To detect contamination from the reagents or equipment.", "It shows whether any signal comes from something other than the sample."]
  passage: "The blank contains no sample, so any reading it gives must have been introduced by our own solvents, glassware or handling. A spiked sample is used to measure recovery."
  correct: ["checks for contamination", "If plain water gives a peak, you know something's crept in from our end.", "2 see if the reagents r dirty", "For know if signal is coming from our chemicals and not from sample.", "shows up any contamanation in the kit", "We once reported lead in a whole set of waters and it turned out to be from our acid bottle. Putting one through with nothing in it tells you whether you're adding stuff yourself along the way.", "to see the background that isn't from the sample, maybe?"]
  partial: ["its a kind of control"]
  general: ["Every batch need one blank, it is written in method."]
  incorrect: ["To detect shortages of the reagents or equipment.", "measures recovary", "The autosampler rack has an even number of slots and it doesn't like gaps, so we put a blank in to fill it up, or that's what I was told when I started."]
  contradictory: ["a blank cant tell u anything about contamination"]
  off_topic: []
- question: "What must you never do with a used needle?"
  key: ["Never put the cap back on it."]
  passage: "Recapping causes most needlestick injuries and is forbidden. Drop the needle straight into a sharps bin, which is replaced when three-quarters full."
  correct: ["recap it", "Try and pop its little hat back on.", "dont resheeth it", "Never I close it again with the plastic cover.", "nvr put the lid back on", "It feels like the tidy thing to do and I did it for years at my old place, but sliding the cover back over the point is exactly when you miss and stab your thumb, so not that.", "replace the cap, I think?"]
  partial: ["fiddle about with it"]
  general: ["anything unsafe", "Needles are something I am always extremely careful with, used ones most of all, and I would never do anything with one that I hadn't been trained to do."]
  incorrect: ["Never put the date on it.", "put it in the sharps bin i think?", "Never carry it with left hand."]
  contradictory: ["allways put the cap back on"]
  off_topic: ["whos got the key 2 the bike shed"]
- question: "You find a bottle of clear liquid with no label on the bench. What would you do?"
  key: ["Do not use it, and report it to the lab manager.", "Unidentified substances shall be left unused and referred to the laboratory manager."]
  passage: "Nothing from an unmarked container may go into any work; tell the lab manager, who will arrange identification. Labels for your own solutions are in the top drawer."
  correct: ["don't use, tell manager", "Leave well alone and flag it to whoever runs the lab.", "I not use this and I inform responsible of laboratory.", "wudnt use it, id msg the lab mgr", "dont use it and tell the lab manger", "Nine times out of ten it's only water or buffer somebody forgot about, but it could be anything, so it's not going near my experiment and I'd go and knock on the lab manager's door about it.", "Leave it unused and report it to the manager I guess?"]
  partial: ["dont use it", "I'd finish what I was doing, take my gloves off and go and find the lab manager, who is usually in the office in the mornings, and say there's a bottle with no label."]
  general: ["Must be careful and do correct thing."]
  incorrect: ["Do not keep it, and pour it down the lab sink.", "sniff it", "get a lable from the top draw and write water on it"]
  contradictory: ["tell the lab mgr then use it anyway"]
  off_topic: []
- question: "Why should the fume cupboard sash be kept low while you work?"
  key: ["A low sash keeps vapours inside the cupboard and away from you."]
  passage: "Containment depends on a narrow opening: with the glass raised, fumes can spill into your breathing zone. Switch the cupboard light off when you leave."
  correct: ["keeps fumes in", "Have it wide open and you'll cop a lungful.", "so the vapers dont come out at you", "When glass is down the bad gas cannot escape to my face.", "so u dont breathe wots in there", "I had mine right up one day to fit a tall column in, and within a minute the whole bay could smell the solvent. It only holds the stuff in properly when the gap at the front is small.", "better containment of the vapour, I think?"]
  partial: ["somthing to do with airflow"]
  general: ["Because low is correct position for the sash when working."]
  incorrect: ["A low sash keeps dust outside the cupboard and away from the samples.", "turns light off", "The cords in those things are ancient and estates take months to come out, so we keep it low to stop them stretching, otherwise it'd be out of action half the year."]
  contradictory: ["A low sash pushes vapours out of the cupboard and towards you.", "holds fumes better fully open i think?"]
  off_topic: []
- question: "What happens if you pour water into concentrated sulphuric acid?"
  key: ["It heats up so fast that it boils and spits acid.", "The sudden heat can make the acid splash out."]
  passage: "Water added to strong acid flashes to steam and throws corrosive droplets from the vessel, so always add the acid slowly to the water. Store acids apart from bleach."
  correct: ["boils and spits", "Goes red hot in a flash and you end up wearing it.", "gets mega hot n splashes acid at u", "It make very much heat and the acid is jumping outside.", "exothermic, it splaters evrywhere", "Our teacher did it behind a screen at college and I've never forgotten. As soon as the water hit, it got so hot it bubbled up and sprayed all over the glass, which would have been somebody's face.", "I think it heats up suddenly and can spray out?"]
  partial: ["gets warm"]
  general: ["That's one of the first things they teach you not to do, and anybody who has spent time in a lab knows very well what the result would be."]
  incorrect: ["It cools down so fast that it freezes and cracks the glass.", "makes bleech", "It become purple colour and more strong."]
  contradictory: ["nothin, just dilutes calmly, no heat or splashing"]
  off_topic: ["Is the seminar on Thursday or Friday?"]
- question: "What makes a correction in a lab notebook count as acceptable?"
  key: ["The original entry stays readable and the change is initialled and dated."]
  passage: "Strike errors through with one line so they can still be read, and add your initials and the day's date. Completed notebooks are archived for ten years."
  correct: ["single line, initials, date", "You can still make out the old figure, and it shows who changed it and when.", "1 line thru so u can read it, sign n date", "Old writing must be possible to see, and I put my letters of name and the day.", "origanal still ledgible, inishals and date next to it", "I got pulled up in an audit for scribbling, so I know this one. You rule through it lightly so what was there before can be seen, write the new value, then sign and put the date beside it.", "not hiding the mistake, and initialling and dating it, I think?"]
  partial: ["initial and date it", "The mistake is still possible to read."]
  general: ["its done propperly to the standard"]
  incorrect: ["The original entry is in pencil and the change is highlighted and underlined.", "kept ten years", "As long as you use the same colour pen as the rest of the page and keep your handwriting neat it's acceptable, since what they really care about is it scanning well."]
  contradictory: ["tippex it so no1 can read the old one, then initial n date"]
  off_topic: []
