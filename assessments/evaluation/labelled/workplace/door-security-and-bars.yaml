# Invented answers, written and labelled by a language model.
- question: "Why do door staff count people in and out?"
  key: ["To make sure the venue does not exceed its safe capacity", "So the place never becomes overcrowded"]
  passage: "The clickers show how many are inside, which must stay within the occupancy limit of 350. Entry money is reconciled separately from the till roll."
  correct: ["prevents overcrowding", "so we dont go over the max", "For not have inside more persons than is permitted.", "Otherwise they're packed in like sardines and someone gets crushed.", "to stay under capasity", "It's a faff with the smokers going back and forth all night, but the building's only good for three hundred and fifty, and without the clicker I'd have no idea when we'd hit that and needed to go one in, one out.", "so we know when its full and to stop letting ppl in?"]
  partial: ["to know the numbers"]
  general: ["Counting in and out is a basic part of running a professional door, and any decent firm will expect it done properly from open to close.", "boss says so"]
  incorrect: ["To make sure the venue does not miss its sales target", "checks the entry money", "Because DJ is paid for each person who come."]
  contradictory: ["theres no limit, its so we can cram in more than last week"]
  off_topic: []
- question: "A customer who is clearly drunk orders another drink. What would you do?"
  key: ["Refuse the sale and record it in the refusals log"]
  passage: "Alcohol is not sold to anyone who is intoxicated, and each such decision is entered in the refusals book. Spilled drinks go on the wastage sheet."
  correct: ["refuse, log it", "cut em off n put it in the book", "I say sorry no more alcohol and after I write in refusal register.", "Decline to serve them and make an entry in the refusals log.", "dont serv them and rite it in the refusels", "I try to be nice about it because they're usually harmless, so I'll say I think you've had enough for tonight my love and not pour it, and then when there's a gap I note the time and what they looked like in the book by the till.", "knock them back and write it up, i think?"]
  partial: ["dont serve them", "I put a note in the log about this customer."]
  general: ["Responsible retailing is something I take pride in, and I'd use my people skills to handle it in line with the licence."]
  incorrect: ["Complete the sale and record it in the wastage log", "singles only", "send em 2 the upstairs bar for it"]
  contradictory: ["I refuse and write in log, then I give him the whisky quiet so he is not angry."]
  off_topic: ["glasswasher leaking again"]
- question: "What does Challenge 25 mean?"
  key: ["Ask for ID from anyone who looks under 25", "Customers appearing younger than 25 must prove their age before being served alcohol"]
  passage: "If a customer could be below twenty-five, request proof that they are an adult. We accept passports, photo driving licences and PASS cards."
  correct: ["look under 25, ID", "if they dont look 25 u card em", "When face is seem more young than 25, I ask document.", "Anyone who appears to be under 25 has to show proof of age.", "ask for identifacation if they look yunger then 25", "People get it muddled and think we've put the drinking age up. It's still eighteen, it's only that guessing is hard, so unless I'm confident somebody's twenty-five or more I want to see a passport or a licence first.", "check the age of anybody who might be below twenty five?"]
  partial: ["checking ID"]
  general: ["its the scheme on the posters, we all follow it", "Is very important policy for every bar in this country."]
  incorrect: ["Ask for ID from every 25th customer", "serve within 25 seconds", "It's the rule that you have to be twenty-five to buy spirits, so the younger ones can have beer and wine but nothing off the top shelf."]
  contradictory: ["if they look under 25 u dont need 2 ask for id"]
  off_topic: []
- question: "What makes the use of force count as reasonable?"
  key: ["It is necessary and proportionate to the threat"]
  passage: "Force is justified only when there is no other option and it goes no further than the danger requires. Any use of force is written up before the end of the shift."
  correct: ["necessary and proportionate", "u had no choice n u didnt use more than u needed", "Only when is really must, and not more strong than the danger.", "Last resort, and no sledgehammer to crack a nut.", "it has to be nessesary and in proporshun", "If a lad's swinging at someone and talking hasn't worked then I have to step in, fair enough, but I take his arms and walk him out, I don't put him through a table. It has to be needed and it has to match what he's doing.", "when its unavoidable and fits the level of risk i think?"]
  partial: ["no other option", "It must be same size like the threat."]
  general: ["It's reasonable when it is the sort of force that would be considered reasonable, and an experienced door supervisor knows where that line is."]
  incorrect: ["It is quick and invisible to the cameras", "writing it up after", "if ur wearing ur badge its automaticly legal"]
  contradictory: ["go in way harder than the threat, needed or not"]
  off_topic: []
- question: "What must you have before searching a customer at the door?"
  key: ["The consent of the customer", "They must have agreed to be searched"]
  passage: "Door staff have no power to search anyone against their will, so ask first and wait for a yes. People who decline may be refused entry, and confiscated items go in the drop safe."
  correct: ["their permission", "they gotta say its ok", "The person must to accept it first.", "there concent", "The green light from the punter.", "We're not the police, whatever some of the lads think. I always say do you mind if I check your pockets, and only when they've told me to go ahead do I start. If they say no they just don't come in.", "a yes from them, i think?"]
  partial: ["a word with them first"]
  general: ["everything in order", "You need to have all the right things in place beforehand, because searching is a sensitive area and it has to be done by the book."]
  incorrect: ["The address of the customer", "key 2 the drop safe", "A warrant paper from the police station."]
  contradictory: ["nothing, u can search em even if they say no"]
  off_topic: ["Could we get warmer jackets before December, the ones we've got are paper thin and it's a long night out there."]
- question: "What must you never do to an emergency exit while the venue is open?"
  key: ["Emergency exits shall never be locked or obstructed"]
  passage: "Every escape door stays unfastened and clear throughout trading hours. Exits are alarmed to deter people from letting friends in."
  correct: ["lock or block it", "dont chain it n dont stack stuff in front", "Close with key or put the things before it so people cannot pass.", "Lock it or leave anything in its way.", "padlok it or obstruckt it", "One place I worked used to bolt the back one to stop people sneaking in, and pile the empty kegs against it too. Makes me shudder now. You can't do either of those, not even for ten minutes.", "anything that would stop people getting out through it?"]
  partial: ["leave stuff near it"]
  general: ["mess about with it", "Emergency exit is very important and we must respect always."]
  incorrect: ["Emergency exits shall never be painted or photographed", "turn its alarm on", "You shouldn't ever point them out to customers, because it makes them nervous and they start wondering if something's wrong with the place."]
  contradictory: ["keep it chained so no1 sneaks in"]
  off_topic: []
- question: "How do you know that a customer's drink may have been spiked?"
  key: ["They suddenly seem far more intoxicated than what they drank would explain", "Rapid confusion or unsteadiness out of proportion to the alcohol consumed"]
  passage: "Suspect spiking when someone deteriorates quickly after little alcohol. Most drugs do not change a drink's colour or smell, and free bottle stoppers are kept at the bar."
  correct: ["wasted after one drink", "fine 1 min then cant stand n theyve barely had anything", "She drink only little but very fast become confused and falling.", "They're suddenly much drunker than they should be for what they've had.", "sudenly out of it on hardly any alcahol", "There was a lad last spring who I'd served one half of lager all night, chatting away perfectly normal, and twenty minutes later he didn't know his own name and his legs had gone. It didn't add up, and that's your clue.", "they go from nought to legless way too quick for the amount?"]
  partial: ["they look unwell", "He is little bit dizzy."]
  general: ["Spiking is a real problem at the moment, so we're all trained to be vigilant and look out for the warning signs throughout the night."]
  incorrect: ["They suddenly seem far more hungry than what they ate would explain", "drink always turns blue", "theres a stopper in the bottel"]
  contradictory: ["they stay way more sober than u would expect for what they drank"]
  off_topic: []
- question: "Why should you never hold someone face down with weight on their back?"
  key: ["It can stop them breathing and kill them"]
  passage: "Pressure on a prone person prevents the chest from expanding and can be fatal within minutes. Kneeling also leaves you unable to watch the crowd."
  correct: ["positional asphyxia", "they cant get air, ppl have died like that", "The lungs cannot open and he can be dead in few minutes.", "They could suffocate.", "they can sufficate and die", "You think he's still fighting you so you lean harder, when really he's struggling because his ribs can't move and he's running out of oxygen, and then he goes quiet and you're up in court for manslaughter.", "i think it squashes the breath out of them and can be fatal?"]
  partial: ["could hurt them"]
  general: ["not an approved hold", "We were told on the course never to do it, and I'm a firm believer that you stick to what you're taught whatever is kicking off around you."]
  incorrect: ["It can stop them hearing and confuse them", "cant watch the crowd", "Because floor is dirty and club must pay for his clothes."]
  contradictory: ["they can breath fine like that, safest way to hold em"]
  off_topic: []
- question: "What is the difference between refusing entry and ejecting someone?"
  key: ["Refusing stops a person coming in; ejecting removes a person who is already inside", "One denies admission at the door, the other makes someone leave the premises"]
  passage: "A refusal takes place before admission, whereas an ejection ends the visit of someone we have let in. Both are radioed to the head door supervisor."
  correct: ["keeping out, throwing out", "refuse = they never get in, eject = they were in n get booted", "First is I not let him enter, second is he is inside and I bring him to street.", "Refusal turns them away at the door and ejection removes them from inside.", "refusel is not letting them in, ejectshun is chucking them out", "If I clock a stag do staggering up the queue and say not tonight gents, that's refusing. If I miss it and they're on the dance floor making a nuisance of themselves and we have to walk them back to the pavement, that's ejecting.", "ones a knock back at the rope and ones showing them the door once theyre in?"]
  partial: ["ejecting is kicking out"]
  general: ["They are two different situation and each have own procedure.", "both part of the job"]
  incorrect: ["Refusing bans a person for a week; ejecting bans a person for life", "only ejections get radioed", "As far as I know it depends who does it, so when the bar staff do it it's called a refusal and when it's one of us with a badge it's an ejection."]
  contradictory: ["ejecting is stopping em at the door, refusing is removing em from inside"]
  off_topic: ["I not received my payslip of last week."]
