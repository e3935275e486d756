# Invented answers, written and labelled by a language model.
- question: "You find a suspicious bag hidden behind a bench. What would you do?"
  key: ["Move people away from it and report it to control", "Clear the area and alert the control room"]
  passage: "Get the public well back from a suspicious item, without touching it, and inform control. Ordinary lost items are taken to the office on platform one."
  correct: ["clear area, tell control", "get every1 well back n call it in", "I make passengers go far from there and inform the control room.", "Move people away and report it to control.", "keep the publick away and let controll no", "It'll probably be somebody's gym kit, it usually is, but if it's been tucked out of sight I'm not taking chances. I'd shepherd everyone down the far end of the concourse and then get on to the control room from there.", "shift the crowd and ring it through to control i think?"]
  partial: ["tell control", "I say to all people go far from the bag."]
  general: ["Security is everybody's responsibility and in this day and age you can't be too careful, so I'd treat it with the seriousness it deserves."]
  incorrect: ["Move the bag away from people and carry it to control", "platform one lost property", "unzip it n look 4 a name"]
  contradictory: ["let ppl carry on sitting there, not worth bothering control"]
  off_topic: []
- question: "Why must small pieces of litter be picked up from the apron?"
  key: ["Debris can be sucked into engines and damage aircraft"]
  passage: "Even a loose bolt or luggage tag may be ingested by a jet and cause serious harm to it. Debris bins are yellow and are emptied nightly."
  correct: ["FOD wrecks engines", "it gets hoovered up by the jets n smashes the blades", "Small thing can enter in motor of the plane and break it.", "It can be drawn into an engine and damage the aircraft.", "coud get suked in the engin", "You wouldn't think a zip off a suitcase mattered out there with everything so huge, but the engineers showed us a fan that had swallowed one and it was chewed to bits, that plane was grounded for a week.", "because it could harm the planes if it goes in the intake?"]
  partial: ["it blows around near the planes"]
  general: ["see it pick it up", "Clean apron is duty of all the staff, always, is very important rule."]
  incorrect: ["Debris can be washed into drains and cause puddles", "bins get emptyed nightly", "It's mostly about image, because passengers sit looking out of the window for ages before pushback and the airlines don't want them thinking the place is a tip."]
  contradictory: ["small bits cant hurt an engine, they just go thru"]
  off_topic: ["my hi vis is too big"]
- question: "What does 'tailgating' mean at a secure door?"
  key: ["Following someone through without using your own pass", "A second person enters on another person's swipe"]
  passage: "Every individual must present their own card at a controlled door; slipping in behind a colleague is tailgating. Doors held for over thirty seconds sound an alarm."
  correct: ["two people, one swipe", "sneakin in behind sum1 without tapping ur card", "When person pass after me and he not put his badge.", "Piggybacking in on a mate's scan.", "folowing some one in with out badging yourself", "You get it at shift change when everybody's carrying coffees and being polite. The first one beeps the reader and the next just walks in on their heels before it shuts, so the system has no idea they're airside.", "is it going through on the back of somebody else opening it, not scanning yours?"]
  partial: ["being close behind someone"]
  general: ["It's a security issue that we're all warned about, and it's taken very seriously at this airport whatever grade you are.", "sumthing ur not allowed 2 do"]
  incorrect: ["Showing someone through after checking their own pass", "door alarm going off", "Is when you open back door of the van for unloading."]
  contradictory: ["its when each person swipes there own pass one at a time"]
  off_topic: []
- question: "A passenger drops a phone onto the track. What must you never do?"
  key: ["Staff shall not go down onto the track to retrieve it"]
  passage: "Platform staff never leave the platform to recover dropped property. A trained colleague uses the insulated pole once the signaller has stopped trains, and the passenger's details are taken."
  correct: ["jump down for it", "never get on the line urself", "Climb onto the track to fetch it.", "I must not descend to the rails for take it.", "go down on the trak after it", "They'll beg you and say there's nothing due for ten minutes and their whole life is on it, I've had people in tears, but whatever they say my feet stay on the platform and I don't go over that edge.", "hop off the platform to grab it, i think"]
  partial: ["try n sort it on ur own"]
  general: ["take silly risks", "Never I do something what is not in the rule book."]
  incorrect: ["Staff shall not go down to the ticket office to report it", "take there details", "You should never tell the signaller about something so small, they've got dozens of trains to look after and I've heard they get really shirty about it."]
  contradictory: ["nip down n get it if nothings coming"]
  off_topic: []
- question: "Why must a checked bag be taken off the flight if its owner does not board?"
  key: ["It could contain a bomb planted by someone who never meant to fly", "An unaccompanied bag may conceal an explosive device"]
  passage: "Hold bags travel only with their owners, since an attacker might check in a device and walk away. Offloaded bags are returned to the arrivals hall."
  correct: ["possible bomb", "cud b rigged to blow n thats why they didnt get on", "Maybe he put explosive inside and himself stay safe on ground.", "A terrorist could check a device in and then walk off.", "mite have explosivs in", "Most of the time they've just fallen asleep in the bar and we all curse them while we dig through the hold, but you can't know that, and the one time in a million it's somebody who packed something to bring the plane down.", "in case its been left on there to go off mid air?"]
  partial: ["looks suspicious"]
  general: ["If the passenger doesn't travel then the bag doesn't travel, simple as that, it's been the rule as long as I've been on the ramp.", "regulashons"]
  incorrect: ["It could contain clothes needed by someone who has to stay overnight", "saves fuel", "Because he must find it in arrivals hall, otherwise airline pay the courier."]
  contradictory: ["its been xrayed so theres no bomb risk, leave it on"]
  off_topic: []
- question: "How do you know it is safe to approach an aircraft that has just arrived on stand?"
  key: ["The engines have stopped and the anti-collision lights are off"]
  passage: "Stay behind the line until the engines have run down and the red beacons have ceased flashing. The stand display shows the flight number and arrival time."
  correct: ["engines off, beacons off", "red flashers gone out n the fans have stopped", "When motors is finish turning and red lamp no more blinking.", "The engines have shut down and the anti-collision lights are out.", "beakon is off and the engins have wound down", "Everyone's itching to get going on a short turnaround, but I stand with my toes behind the line until the jets have spooled right down and that red light on the belly quits winking, and only then do I bring the belt up.", "no beacon and no engines running i believe?"]
  partial: ["beacon's off", "When the motors they are stopped."]
  general: ["u wait till its safe n use ur common sense"]
  incorrect: ["The wheels have stopped and the cabin lights are on", "flight number on display", "I go by the passengers, once you can see them through the windows all standing up and getting their bags down you know it's fine to walk in."]
  contradictory: ["wen the red lights are flashing and the engins still going"]
  off_topic: ["How I can renew the parking permit for staff?"]
- question: "What is the difference between landside and airside?"
  key: ["Landside is open to the public; airside is the restricted area beyond security", "Anyone may be landside, but only screened, authorised people may go airside"]
  passage: "The public may come and go in landside areas. Everything past the search point is airside and needs a boarding card or pass. Both have staff rest rooms."
  correct: ["before security, after security", "any1 can walk in landside, airside u need a pass n get searched", "Landside is for all the people, airside only who passed the control.", "Landside is public and airside is restricted, past screening.", "landside is befor the scanners were anyone can go, airside is passed them", "When my husband drops my lunch in he can wander round check-in as he likes, that's landside, but he can't bring it to me at the gates because that's airside and you need to be cleared and go through the search.", "i think land is open to joe public and air is the locked down bit?"]
  partial: ["airside has the gates"]
  general: ["They're the two sides of the airport, and it's essential that every member of staff knows which one they're on at all times."]
  incorrect: ["Landside is where planes land; airside is the area where they take off", "only airside has restrooms", "landside is indoors n airside is out in the fresh air"]
  contradictory: ["Airside is open for public, landside is the restricted after security."]
  off_topic: []
- question: "As a train starts to leave, you see a passenger's coat trapped in the door. What do you do?"
  key: ["Give the emergency stop signal to the driver immediately"]
  passage: "If anyone is caught in the doors, halt the departure at once by showing the driver a red light or both arms raised. Late departures are entered on the delay sheet."
  correct: ["signal driver to stop", "both arms up NOW so the driver slams the brakes on", "I show red lamp to driver immediately for he stop.", "Give the emergency stop signal straight away.", "signel the driver to stop imediatly", "That's the one we all dread, because they can be dragged the length of the platform. Never mind the timetable, I'd throw both hands above my head that instant and keep them there so the cab sees and pulls up.", "flag the train down right away, red light i think?"]
  partial: ["try to get the drivers attention"]
  general: ["act fast", "Safety of passenger is always number one for me in the dispatch."]
  incorrect: ["Give the right-away signal to the driver immediately", "put it on the delay sheet", "I'd ring ahead to the next station and let them know which carriage it is, so that someone's standing ready to free it when the doors open there."]
  contradictory: ["dont stop the train, itll pull free by itself"]
  off_topic: []
- question: "What makes a delay count as eligible for compensation on our trains?"
  key: ["The passenger reaches their destination at least fifteen minutes late", "Arrival is delayed by fifteen minutes or more"]
  passage: "Compensation is due when a journey ends a quarter of an hour or more behind the timetable, whatever the cause. Claims must be made within 28 days."
  correct: ["arriving 15+ mins late", "if u get in quarter of an hr behind or worse", "When he arrive to his station with 15 minutes of delay or more.", "They get to their destination fifteen or more minutes late.", "ariving atleast fiften minuts late", "People always think it's about when the train left, and I must explain it ten times a day. It's the far end that matters, so if you were due in at nine and it's quarter past or later when you pull in, you can claim.", "15 mins or over at the other end, isnt it?"]
  partial: ["getting there late", "Must be more than some number of minutes."]
  general: ["if it meets the criteria u get ur money"]
  incorrect: ["The passenger reaches their destination at least ninety minutes late", "only signal failures", "It comes down to the ticket really, if they've paid for first class or have an annual season they qualify, and the cheap advance ones never do."]
  contradictory: ["arriving 15 mins late or more gets u nothing"]
  off_topic: ["The heater in the platform two hut has been broken since November and nobody has come."]
