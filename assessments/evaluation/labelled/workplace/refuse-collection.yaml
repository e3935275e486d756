# Invented answers, written and labelled by a language model.
- question: "Why must a loader guide the driver whenever the lorry reverses?"
  key: ["To prevent pedestrians being struck."]
  passage: "The driver cannot see directly behind the vehicle, so an assistant must signal every backward move to keep anyone on foot from being run down. Fuel cards stay in the cab."
  correct: ["avoids running someone over", "nobody gets hit", "Otherwise he could back into a person he can't see.", "A kid could step out behind the wagon and end up under the wheels if no one's there to shout stop.", "Driver is not seeing the back, he can crush some people who walk there.", "so u dont reverse ovr sum1", "The loader watches the blind spot so that the truck does not knock anybody down."]
  partial: ["driver has blind spots"]
  general: ["Reversing is a big part of the job and has to be done properly."]
  incorrect: ["saves the clutch", "To prevent pedestrians putting their own rubbish in the back.", "Otherwise the tracker wont log that street n we dont get paid 4 it"]
  contradictory: ["pedestrians aren't at risk", "Lorry cannot hit nobody because it has beeper, so guide is not needed."]
  off_topic: []
- question: "Why must batteries be kept out of the compactor?"
  key: ["They can ignite when crushed and set the load on fire.", "Damaged batteries are a fire hazard."]
  passage: "Cells punctured by the packing blade can flare up and set the surrounding waste alight, so they travel in the side cage. Textiles are collected on alternate weeks."
  correct: ["they burst into flames", "truck could burn", "So the rubbish doesn't go up in smoke when the blade squashes one.", "One flattened vape and you're tipping eight tonnes of blazing cardboard on the road for the brigade.", "When machine is pressing them, they make spark and all garbage is burning.", "thay spark wen squished n the wagon goes up", "A split lithium cell gets hot enough to start a blaze in the back of the lorry."]
  partial: ["they get damaged in there"]
  general: ["Some things need special handling, always we follow this."]
  incorrect: ["they blunt the blade", "You can get fired if the load is too heavy, and batteries weigh a lot.", "so thay dont drain the lorrys own power"]
  contradictory: ["they can't catch fire", "Once they are flat you can crush as many as you like and nothing will ever burn."]
  off_topic: []
- question: "Why do you look inside a large trade bin before putting it on the lift?"
  key: ["Someone may be sleeping in it."]
  passage: "People sometimes shelter overnight in commercial containers, so raise the lid and check for occupants before emptying. Trade customers are invoiced quarterly."
  correct: ["rough sleepers", "person inside maybe", "Otherwise you could tip a homeless man into the crusher.", "Last winter we opened one behind the shops and a lad was curled up under the cardboard. He'd have been killed.", "Sometimes people without house go there in the night for be warm.", "incase sum1s kipping in ther", "You need to be sure that nobody has climbed in for shelter."]
  partial: ["could be something alive"]
  general: ["its always gd to check things b4 u start"]
  incorrect: ["scrap worth keeping", "Someone may be sleeping nearby, so you see if it's full of noisy glass.", "Otherwise office is not knowing how much full it is for make the bill."]
  contradictory: ["nobody's ever in them", "People don't shelter in bins, so just hook it on without lifting the lid."]
  off_topic: []
- question: "What would you do if a discarded needle pierced your glove and skin?"
  key: ["Wash the wound and get medical help straight away."]
  passage: "Clean any sharps injury with soap and running water, then attend a clinic or emergency department without delay. Replacement gloves are issued from the depot stores."
  correct: ["rinse, then A&E", "clean it, doctor immediately", "Soap and water, then straight to hospital, otherwise I could end up with hepatitis.", "When it happened to my mate he ran it under the wagon's tap and we drove him right to casualty. I'd do the same.", "I clean the finger with soap and go fast in the hospital.", "run it undr tap n get 2 a dr asap", "I would clean the puncture thoroughly and leave the round to be seen by a nurse at once."]
  partial: ["rinse it off"]
  general: ["I would take it seriously and follow the right steps."]
  incorrect: ["suck it, new gloves", "Wash the needle and get it straight into the medical waste.", "I put tape on glove, otherwise dirty water is coming inside."]
  contradictory: ["no doctor needed", "dont wash it or c anyone, jus finish the round n it heals"]
  off_topic: []
- question: "What is the purpose of rejecting a recycling bin that has food or nappies in it?"
  key: ["So that the load isn't contaminated."]
  passage: "A single wrongly filled bin can spoil everything else on board and make it unfit for reprocessing, so leave it and attach a tag. Bin lids come in three colours."
  correct: ["spoils the rest", "keeps the batch clean", "Otherwise all the good paper in the truck gets ruined.", "Tip one lot of old curry in and the sorting plant sends the whole wagonful to landfill.", "One dirty bin is making dirty all other material in lorry.", "cos it mucks up evrything else weve colected", "It stops the wrong waste from fouling the clean material we already have on board."]
  partial: ["those things can't be recycled"]
  general: ["Recycling is very important for the council and for everybody."]
  incorrect: ["finishes the round quicker", "So that the load isn't over the axle weight.", "otherwise the council cant make its money from fines"]
  contradictory: ["won't harm the load", "Nappies and leftovers mix in fine, the paper comes out just as clean."]
  off_topic: []
- question: "What must you never do when the lorry is travelling between stops?"
  key: ["Ride on the outside of the vehicle."]
  passage: "Crew either walk or sit belted in the cab; being carried on the steps, lifter or bodywork is forbidden. Rounds begin at half past six."
  correct: ["hang off the back", "stand on the lifter", "No clinging to the rear, otherwise one pothole throws you in the road.", "A bloke at my old yard hitched a lift on the back step and got flung off at a corner. Never that.", "Never to stay holding behind of truck when it is driving.", "dont hop on the bak 4 a lift", "You must never travel holding on to the steps or sides of the wagon."]
  partial: ["ride where you shouldn't"]
  general: ["nothing daft or unsafe"]
  incorrect: ["eat your lunch", "Leave the lights on the outside of the vehicle flashing.", "Never to talk with residents, otherwise round is coming late."]
  contradictory: ["hang on the back, it's allowed", "standin on the rear step is fine if its only a few doors dwn"]
  off_topic: []
- question: "Why should you carry refuse sacks away from your body?"
  key: ["Hidden sharp objects could poke through and cut you.", "To avoid cuts from sharps."]
  passage: "Hold sacks by the neck and clear of your legs, as concealed glass, blades or needles can pierce the plastic and wound you. Each household may put out three sacks."
  correct: ["broken glass inside", "might get stabbed", "So a tin lid doesn't slice your leg open.", "I let one swing against my calf and a smashed bottle gave me six stitches.", "Maybe is knife or needle in the bag and it goes in my leg.", "cud b syringes in ther that jab u", "There may be something jagged in the bag that would injure you if it brushed against you."]
  partial: ["you don't know what's in them"]
  general: ["There is correct way for carry and we must use it."]
  incorrect: ["builds arm strength", "It keeps you looking sharp and cuts the laundry bill.", "so the camera doesnt miss any wen its countin them"]
  contradictory: ["nothing can poke through", "The plastic is too tough for glass, so you can hug them to your chest without getting hurt."]
  off_topic: []
- question: "Why must you switch off and keep the key on you before clearing a jam in the hopper?"
  key: ["So that the mechanism cannot start."]
  passage: "Isolate the vehicle and pocket the key so that nobody can set the packer moving while you are within its reach. Hoppers are jet-washed on Fridays."
  correct: ["blade stays dead", "nobody can run it", "Otherwise your mate might hit the button with you in there.", "If it's left in the ignition, the driver could fire up the packer and take your arm off.", "If key is in my pocket, other man can not make crusher to move.", "so it dont kick in wile ur hands r in it", "It makes sure the compactor can't be turned back on while you are working on it."]
  partial: ["you could get hurt"]
  general: ["Jams happen a lot and there's a procedure for them."]
  incorrect: ["saves diesel", "So that the mechanic can start his paperwork.", "Otherwise tachograph is counting this like my driving hours."]
  contradictory: ["keeps the blade moving", "its so the packer can start up by itself wile u pull the stuff out"]
  off_topic: []
