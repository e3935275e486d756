# Invented answers, written and labelled by a language model.
- question: "A child tells you that someone at home is hurting them. After listening, what do you do?"
  key: ["Write down their exact words and tell the safeguarding lead straight away", "Make a verbatim record and report it at once to the designated safeguarding lead"]
  passage: "Note a disclosure just as the child said it and take it to the designated safeguarding lead without delay. Playground bumps are entered in the accident book."
  correct: ["note verbatim, tell DSL", "write wot they said word 4 word n go straight to the dsl", "I write same words like child said and immediately inform safeguarding person.", "Record it in the child's own words and report to the safeguarding lead at once.", "rite down exacly what they told me and find the safegarding lead rite away", "It's horrible when it happens and your head is spinning, so I get it on paper just how they put it before I forget, then get someone to cover my table and go and find our child protection lead there and then.", "jot down their actual words and take it to the DSL now, i think?"]
  partial: ["tell the dsl", "I make note of exactly what the child is saying."]
  general: ["Children's welfare is at the heart of everything we do and I would take it extremely seriously, as anybody who works with little ones should."]
  incorrect: ["Write down their exact words and tell the parents straight away", "accident book", "id go round the house after work n have it out with them"]
  contradictory: ["keep it are secret, nothing in writing and dont tell the safegarding lead"]
  off_topic: []
- question: "Why are grapes cut lengthways for young children?"
  key: ["Whole grapes can block the airway and cause choking"]
  passage: "A round grape is just the size to plug a small child's windpipe, so quarter each one from top to bottom. Fruit is washed first to remove pesticide."
  correct: ["choking hazard", "so it dont get stuck in their throat", "Round one can close the pipe of breathing.", "they mite choak", "Otherwise it goes down the wrong way and sits there like a cork.", "My own mum thinks I'm daft standing there slicing a whole punnet, but we were shown a picture on the course of one wedged in a toddler's windpipe and no air could get past it at all, so I do every single one.", "so they can still breathe if one goes down unchewed?"]
  partial: ["whole ones r too big"]
  general: ["Because lengthways is the correct way for that age group, and we pride ourselves on preparing all our snacks to the proper standard.", "nursery polisy"]
  incorrect: ["Whole grapes can block the bowel and cause constipation", "gets pesticide off", "So it look like more in the plate and is enough for all childrens."]
  contradictory: ["kids cant choke on grapes, theyre too soft"]
  off_topic: ["We've nearly run out of glue sticks in the toddler room and the last order never turned up."]
- question: "What makes unkind behaviour count as bullying?"
  key: ["It is deliberate and repeated", "It is done on purpose, again and again over time"]
  passage: "We treat conduct as bullying when hurt is intended and forms a pattern. It may happen in person or online, and all cases are reviewed each term."
  correct: ["intentional and ongoing", "they mean it n they keep doing it", "When child want to hurt and he do it many times, not only once.", "its on perpose and happens alot", "Having it in for someone and going after them day in, day out.", "Children fall out all the time and are best friends by lunch, that isn't it. But if one of them hides the same boy's bag every single week, knowing full well it upsets him and wanting it to, then I'd use the word.", "not an accident and not a one off, i think"]
  partial: ["keeps happening", "When they are doing it by purpose."]
  general: ["bullying is never ok n we dont tolerate it here"]
  incorrect: ["It is physical and reported", "wen its online", "In my experience it becomes bullying at the point a parent writes in, because up until then it's only a playground matter and the office won't open a file."]
  contradictory: ["accidental and just once"]
  off_topic: []
- question: "What must you never use to take photographs of the children?"
  key: ["Personal mobile phones or other privately owned devices shall not be used"]
  passage: "Pictures may be taken only on the setting's tablets; equipment belonging to staff stays in lockers. Printed photos are shredded when a child leaves."
  correct: ["my own phone", "ur own mobile or anything u brought from home", "Any personal device.", "The telephone or camera what is mine, not of nursery.", "persnal moblie", "It's tempting when they do something sweet and the tablet's flat again, which it usually is by three, but you can't go and fetch your own iPhone out of the locker, not even if you delete it after.", "anything that belongs to me rather than work?"]
  partial: ["some kinds of phone"]
  general: ["anything ur not supposed to", "Photo of children is very sensitive thing and we must be always careful."]
  incorrect: ["Tripods or other freestanding devices shall not be used", "the flash", "Never the nursery tablets, as those are for the register and they get dropped enough as it is without us carting them round the garden."]
  contradictory: ["own phone is fine aslong as its got a pin"]
  off_topic: []
- question: "Someone you don't recognise arrives to collect a child. What would you do?"
  key: ["Keep the child with you and phone the parent to confirm", "Do not release the child, and check with the parent first"]
  passage: "A child stays in our care until a parent has verified an unfamiliar collector by telephone. Collections after six o'clock attract a late fee."
  correct: ["hold child, ring parent", "kid stays put till ive called mum or dad n they ok it", "I don't give the child. First I telephone to mother for ask if is true.", "Keep the child inside while I confirm it with their parent.", "dont hand them over untill the parrents say yes on the phone", "We had an uncle turn up once, perfectly nice man, and he got quite huffy. I left him in the porch and the little girl carried on with her puzzle next to me while I got hold of her dad at work to make sure.", "not let them go and check with home first i suppose?"]
  partial: ["dont hand them over"]
  general: ["Home time is one of the busiest parts of the day, so it's really important to stay alert and stick to the collection policy whoever it is.", "be carefull"]
  incorrect: ["Send the child with them and phone the office to complain", "charge late fee", "If he know the name of child and look friendly, is enough."]
  contradictory: ["id ring mum but let the kid go with them anyway even if she says no"]
  off_topic: []
- question: "What is the difference between a food allergy and a food intolerance?"
  key: ["An allergy is an immune reaction that can kill; an intolerance causes digestive discomfort but is not life-threatening"]
  passage: "Allergies involve the body's defences and may be fatal, whereas intolerances upset the stomach without endangering life. Both are shown on the child's placemat."
  correct: ["allergy = immune system, can b fatal. intolerance = bad tummy", "With allergy the body attack the food and child can die, intolerance is only problem of digestion.", "Immune, deadly versus digestive, unpleasant.", "alergy is there imune system and can kill, intollerance just upsets the stomack", "We've got one of each in my room. If the nut boy has any, his body's defences go haywire and he could stop breathing, whereas the little one who can't do lactose gets wind and a nasty nappy but she's never in danger.", "i think allergy is an immune response that could be lethal and the other is just trouble digesting?", "An allergy sets off the immune system and can be life-threatening. An intolerance gives you a dodgy gut, nothing worse."]
  partial: ["allergys are worse", "Intolerance give pain in the belly."]
  general: ["theyre not the same n its important 2 know which is which"]
  incorrect: ["An allergy is a reaction to solid food; an intolerance is a reaction to drinks", "only allergies on placemat", "The way I remember it is you're born with an allergy, but an intolerance is only when a child has decided they don't like the taste, like mine with broccoli."]
  contradictory: ["intolerance is the one that can kill, allergy is just a sore belly"]
  off_topic: ["My bus is changed the timetable so I come 8.15 now."]
- question: "How do you know that every child has come back in from the playground?"
  key: ["Count them and check the number against the register", "A headcount matches the attendance list"]
  passage: "At the door, tally the children and compare the total with those marked present that day. The last adult in bolts the gate and puts the bikes away."
  correct: ["headcount vs register", "count em in n see if its the same as how many r signed in", "I count the heads and it must be equal with the list of today.", "Count the children and compare with the register.", "cownt them and check it maches the regester", "They never stand still so I do it at the door, tapping each one on the shoulder as they go by, and if the sheet says we've got twenty-two in today and I get to twenty-two then I can breathe again.", "tot them up and see it tallies with the attendance sheet?"]
  partial: ["look at the register"]
  general: ["u make sure there all there", "Knowing where the children are at all times is the most basic part of the job, and I'm always completely on top of it."]
  incorrect: ["Count the bikes and check the number against the shed list", "gate is bolted", "When the bell is ring they all come automatic, so I know."]
  contradictory: ["no need to count or get the register out, i can tell by the noise"]
  off_topic: []
- question: "Why are babies put down to sleep on their backs?"
  key: ["It lowers the risk of sudden infant death"]
  passage: "Cot death is far less common among infants who sleep face up. Sleep times are noted in the daily diary for parents."
  correct: ["reduces SIDS", "less chance of cot death", "Because on the stomach more babies are dying in the sleep.", "helps prevent suden infent deth", "My nan always says we were all put on our tummies and turned out fine, but since the advice changed far fewer little ones have passed away in their cots with no warning, and that's good enough for me.", "otherwise theyre more likely 2 stop breathing n never wake up", "is it to guard against cot death?"]
  partial: ["its safer for there health"]
  general: ["That's the recommended position, and as a setting we always keep up with the latest guidance and put every baby down the same way.", "best practice"]
  incorrect: ["It lowers the risk of nappy rash", "so u can see when they wake 4 the diary", "For the spine is growing straight."]
  contradictory: ["It raises the risk of sudden infant death"]
  off_topic: []
- question: "What does a ratio of 1:4 mean in the toddler room?"
  key: ["There must be at least one adult for every four children"]
  passage: "In the toddler room no member of staff may be responsible for more than four children. Staff on a break cannot be included, and the room holds twenty children at most."
  correct: ["four kids per adult", "1 of us 4 every 4 of them", "One teacher can have maximum four childrens.", "So with twelve toddlers in you'd need three staff.", "one grown up to evry for tots", "It's what the manager is forever juggling on the whiteboard. Each of us covers four little ones, so the minute a fifth is dropped off a second person has to come through, even if they were in the middle of doing breakfast.", "a pair of hands for each four children, i think?"]
  partial: ["its about how many staff to kids"]
  general: ["It is the ratio which we must keep always in this room."]
  incorrect: ["There must be at least one toilet for every four children", "ages one to four", "I've always understood it as an hour's break for every four you work, because the toddlers are so full on and you'd be no use to anybody otherwise."]
  contradictory: ["four adults per child", "u dont need an adult for every 4, one can have as many as turn up"]
  off_topic: ["luv the new sandpit"]
