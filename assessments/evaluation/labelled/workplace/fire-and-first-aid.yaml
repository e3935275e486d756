# Invented answers, written and labelled by a language model.
- question: "Why must fire doors not be wedged open?"
  key: ["They only hold back fire and smoke when shut", "An open door lets flames and smoke spread through the building"]
  passage: "A closed fire door contains a blaze and its fumes for thirty minutes; a propped one contains nothing. Hinges and closers are inspected monthly."
  correct: ["fire would spread", "cos the smoke goes straight thru if its open", "Only closed it can keep the flame in one side.", "Propped open it's as much use as a chocolate teapot, the blaze just sails down the corridor.", "they cant stop smoak and flames unless there shut", "I know it's a pain when you're bringing deliveries through and everyone sticks the extinguisher against it, but if something caught in the kitchen that door is what would keep it in the kitchen, and it can't do that standing wide.", "so a fire stays boxed in where it started?"]
  partial: ["they dont work proply like that"]
  general: ["health n safety", "Because they are fire doors, and fire doors are meant to be kept shut, it says so on the blue sign and everybody who works here should know that by now."]
  incorrect: ["They only hold back noise and draughts when shut", "wears the hinges", "Somebody can fall on the wedge and broke the leg."]
  contradictory: ["they hold smoke back just as good open tbh"]
  off_topic: []
- question: "An adult has collapsed, is unresponsive and is not breathing normally. What do you do?"
  key: ["Call an ambulance and start CPR"]
  passage: "Where normal breathing is absent, summon the emergency services and begin chest compressions at once. A casualty who is breathing normally is placed in the recovery position."
  correct: ["999 and CPR", "get sum1 to ring 999 while i start pumping their chest", "I call the emergency and begin the heart massage.", "Phone for an ambulance and begin compressions.", "ring an ambulence and do cpr till they come", "I hope I never have to, but I'd put my phone on speaker to the emergency operator, kneel down next to them and push hard and fast in the middle of the chest like we did on the dummy, and keep going until the crew took over.", "paramedics on the way then resus, i think?"]
  partial: ["ring 999", "I start to do the compressions on chest."]
  general: ["Keep a cool head and act fast, because every second matters in a situation like that and it's exactly what our training is for."]
  incorrect: ["Call a taxi and start the accident form", "recovery position", "prop there legs up n give them sum sugary tea"]
  contradictory: ["No make CPR and no ambulance, better wait he wake up alone."]
  off_topic: []
- question: "What must you never put on a pan of burning oil?"
  key: ["Do not throw water on it", "Never use water or a water extinguisher on burning oil"]
  passage: "Water thrown on a fat fire erupts into a fireball. Turn off the heat if you can and use the fire blanket or the wet chemical extinguisher."
  correct: ["water", "anything from the tap, it goes up like a bomb", "Never to throw the water on it.", "warter or the warter extingisher", "h2o lol", "My neighbour did this with a chip pan years ago, grabbed the washing-up bowl and slung the water over it without thinking, and she lost the whole kitchen and her eyebrows. So not that, ever.", "pretty sure its water?"]
  partial: ["certain extinguishers"]
  general: ["anythin that makes it worse", "Oil fire is very dangerous so you must think good before you put something."]
  incorrect: ["Never use a blanket or a wet chemical extinguisher on burning oil", "a metal lid", "I was always told not the fire blanket, since those are kept for people's clothes and once it's got grease on it the whole thing has to be replaced."]
  contradictory: ["chuck water on it, sorts it right out"]
  off_topic: ["car park barrier stuck"]
- question: "How should you treat a scald straight after it happens?"
  key: ["Cool it under running water for twenty minutes"]
  passage: "Hold a burned or scalded area beneath a cool tap for a full twenty minutes. The incident form can wait until later in the shift."
  correct: ["cold tap, 20 mins", "run it under cool water 4 twenty min", "Keep it under cool running water for twenty minutes.", "I put the hand below fresh water from tap during 20 minutes.", "hold it under the cold fawcet for twenny minuets", "When I caught my wrist on the urn I wanted to get back to the counter after a minute or two, but the first aider stood over me and made me keep it in the stream from the cold tap for the whole twenty, and she was right.", "cool flowing water, about 20 minutes is it?"]
  partial: ["cool it down", "Put some water on."]
  general: ["giv first aid asap"]
  incorrect: ["Cool it under running water for twenty seconds", "butter on it", "My gran swore by toothpaste and I've always done the same, a good thick layer straight on and a plaster over the top, it takes the sting right out."]
  contradictory: ["Keep it away from the water, must stay warm, no cooling."]
  off_topic: []
- question: "Why do we go to the assembly point after leaving the building?"
  key: ["So everyone can be accounted for", "A roll call there shows whether anybody is still inside"]
  passage: "Marshals check names at the assembly point so that the fire service can be told of anyone missing. It is in the north car park, beside the smoking shelter."
  correct: ["roll call", "so they no whos out n who isnt", "For to count us and see if some person is missing.", "Otherwise a firefighter could go in hunting for you while you're sat in the cafe.", "so the marshel can tick evryone off", "It's freezing out there and last drill half of accounts wandered off to their cars, which defeats the object, because the only way they can tell nobody's trapped upstairs is if we're all in one spot to answer our names.", "to count heads maybe?"]
  partial: ["so were all together"]
  general: ["Because it is the place for assemble when there is alarm.", "its the drill"]
  incorrect: ["So every laptop can be signed for", "its got a shelter", "It's so that we're on hand to help the brigade run their hoses out when they turn up, as there are usually only four on an engine and they need the extra bodies."]
  contradictory: ["nobody gets counted there, u may as well go home"]
  off_topic: []
- question: "How do you know that someone's choking is severe rather than mild?"
  key: ["They cannot speak, cough or breathe"]
  passage: "In severe choking the casualty is unable to talk, cough or draw breath. Watering eyes occur in mild cases too, where loud coughing should be encouraged."
  correct: ["silent, no air", "cant talk cant cough cant get a breath", "He try to cough or say something but nothing is coming, no breathing.", "They're unable to answer you, cough or breathe.", "they cant coff or speek or breath", "People think the noisy ones are the worry but it's the other way about. If I ask are you choking and he just stares at me with his mouth going, not a word or a splutter and no air moving, that's the bad kind.", "not a peep out of them and nothing going in or out, i think"]
  partial: ["ask them a question n see"]
  general: ["It looks a lot more serious than the mild sort, and with experience you get a feel for when somebody is really in trouble.", "its much worser"]
  incorrect: ["They cannot sit, stand or balance", "eyes watering", "When it is meat is severe, when is bread is mild."]
  contradictory: ["they can still talk n cough really loud"]
  off_topic: ["I'd like to do the forklift course next if there is any budget left, I did mention it in my review."]
- question: "You discover a fire in the stockroom. What do you do?"
  key: ["Raise the alarm and leave by the nearest exit", "Operate the nearest call point and evacuate the premises"]
  passage: "Whoever finds a fire sets off a call point and then goes outside by the closest safe route. Call points are tested every Wednesday at ten."
  correct: ["alarm, get out", "hit the red box n leg it outside", "I push the fire button and go out from the more near door.", "Set off the alarm and evacuate through the closest exit.", "brake the glass then leeve the bilding", "There's so much cardboard in there it would go up in no time, so I wouldn't play the hero. There's a call point just by the goods lift, I'd press that on my way past and carry straight on out through the yard door.", "set the bells off and head outside?"]
  partial: ["get outside quick", "I would press the call point so the bells go, it's the little red one on the wall next to the clocking machine."]
  general: ["follow fire procedure"]
  incorrect: ["Raise the shutters and move the nearest stock", "email facilitys with a photo", "I wait for Wednesday test and tell to the engineer."]
  contradictory: ["dont set the alarm off itll panic ppl, just stay in there"]
  off_topic: []
- question: "What is the difference between a fire marshal's job and a first aider's job?"
  key: ["A marshal gets people out of the building; a first aider treats people who are hurt or ill"]
  passage: "Marshals direct an evacuation, while first aiders give immediate care to casualties. Both are volunteers and renew their training every three years."
  correct: ["evacuation versus treating casualties", "marshal clears every1 out, 1st aider patches u up", "Marshal is bring the people outside, first aider is help who has injury or sick.", "The marshal leads the evacuation and the first aider looks after anyone injured.", "marshell emptys the bilding, first aider sees to injurys", "On our floor it's two ladies who sit next to each other so people mix them up. The marshal is who herds you down the stairs when the bell goes, and the first aider is who you want if you've cut yourself or feel faint.", "marshal does getting us out and the other does the medical side?"]
  partial: ["first aider treats injuries"]
  general: ["Both are very important role with the different responsibility.", "diffrent jobs diffrent training"]
  incorrect: ["A marshal gets people out of parking spaces; a first aider treats people to refreshments", "marshals r paid, first aiders volunteer", "From what I've seen it's a seniority thing, you do a few years as a first aider and then if you're any good they make you up to marshal."]
  contradictory: ["marshal treats the injured, first aider does the evacuating"]
  off_topic: []
- question: "What happens if an unconscious person who is breathing is left lying on their back?"
  key: ["Their tongue or vomit may block the airway"]
  passage: "Face up, an unconscious casualty can be suffocated by their own tongue or stomach contents, so roll them onto their side. Cover them with a coat to prevent chilling."
  correct: ["airway can block", "they cud choke on their own sick", "The tongue is fall behind and air cannot pass.", "They could drown in their puke.", "there tung can cover the wind pipe", "I found my flatmate like that after a party and didn't know any better at the time. Everything goes floppy, so anything that comes up just sits in the throat and they can't get air past it, which is why you roll them.", "they might suffocate i think?"]
  partial: ["they might be sick"]
  general: ["It isn't the right position for them and things could go wrong, so a good first aider would never just leave somebody like that.", "nothin good"]
  incorrect: ["Their belt or waistband may block the circulation", "they get cold", "All the blood go to back of the head and make migraine."]
  contradictory: ["thats the best way 2 keep the airway clear, nothing can block it"]
  off_topic: ["Who is have the key for stationery cupboard?"]
