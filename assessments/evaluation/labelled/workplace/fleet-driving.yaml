# Invented answers, written and labelled by a language model.
- question: "Why should you leave a bigger gap to the vehicle in front when it is raining?"
  key: ["Stopping distances are longer on a wet road.", "Tyres have less grip in the wet, so braking takes longer."]
  passage: "A van needs roughly twice as much road to pull up in rain, so allow at least four seconds. Use dipped headlights whenever the wipers are on."
  correct: ["takes longer to stop", "Slam the anchors on and you'll slide a lot further than in the dry.", "less grip so u need more room 2 brake", "Road is slippery and van need more metres for stop.", "I learned this the hard way on the ring road in my own car. Left my usual gap, he braked, I braked, and I just kept going into his bumper because you can't pull up as short when it's wet.", "breaking distence is longer", "doesn't it take about double the distance to stop?"]
  partial: ["roads wet"]
  general: ["A professional driver always drives to the conditions, and rain is one of those conditions, so you leave a bigger gap. I've done that for fifteen years."]
  incorrect: ["Journey distances are longer on a wet day.", "so ur dipped lights dont annoy them", "For the van stay clean and I no need wash."]
  contradictory: ["you acctually stop quicker on a wet road"]
  off_topic: []
- question: "You start to feel sleepy on the motorway. What would you do?"
  key: ["Pull in at the next safe place and take a rest."]
  passage: "A drowsy driver must leave the road at the first services or other suitable stopping point and have a break. Late deliveries caused by breaks are not counted against you."
  correct: ["park safely, nap", "Next services, forty winks.", "I go out in first parking and sleep little bit.", "come off at nxt services n have a break", "pull in somwere safe and have a rest", "It gets me about three in the afternoon, usually. I used to try and fight it but now I come off at the first junction, find somewhere proper to park and shut my eyes for twenty minutes.", "find a safe spot to stop and rest, I think?"]
  partial: ["I start looking where is next services."]
  general: ["take tiredness seriously"]
  incorrect: ["Pull in behind the next lorry and follow its lights.", "window down radio up", "What works for me is ringing my brother on the hands-free and getting him on to the football, because once we're arguing I'm wide awake for the next fifty miles."]
  contradictory: ["dont stop, foot down so ur home b4 u nod off", "Pull in at the services but skip the rest and drive straight out again."]
  off_topic: ["I think the fuel card PIN has changed?"]
- question: "Why do you do a walk-round check before the first trip of the day?"
  key: ["To find defects before the vehicle goes on the road.", "The check ensures that the vehicle is roadworthy prior to use."]
  passage: "Faults such as worn tyres or failed lamps should be discovered in the yard, not in traffic. Enter the odometer reading in the app for the leasing company."
  correct: ["spot faults early", "Otherwise the first you know of a bald tyre is when it blows at seventy.", "2 make sure the vans safe 2 drive", "For see if something is broken before I go in the street.", "check its roadwerthy", "We share vans so you've no idea what the last person did to it. Five minutes going round with a torch and you catch the dead brake light or the puddle of oil while you're still in the depot.", "to pick up anything wrong with it before setting off?"]
  partial: ["tyres and lights"]
  general: ["Because every morning before first trip we have to walk round.", "office sez so"]
  incorrect: ["To find parcels before the vehicle goes on the road.", "leasing company wants the milage", "You're sat down for nine hours in this job and it plays havoc with your back, so the idea is to get your legs moving and the blood going before you start."]
  contradictory: ["It's not for finding defects, those can wait till you're on the road."]
  off_topic: []
- question: "What does gross vehicle weight mean on the van's plate?"
  key: ["The maximum permitted total weight of the vehicle, including its load, fuel and occupants."]
  passage: "The plated gross figure is the most that the van and everything in it may legally weigh. Kerb weight describes the van when empty."
  correct: ["max weight fully loaded", "Van, cargo, diesel, me, the whole shebang can't go over that number.", "most it can weigh w everything n every1 in it", "Is limit of kilos for all together, van and goods and people.", "the maximum alowed wieght of van plus evrything inside", "I got pulled onto a weighbridge once and had it explained. Ours say 3500, and that's the heaviest the entire thing is allowed to be as it stands there, with the parcels, a full tank and the driver.", "I think the legal limit for the van and all its contents combined?"]
  partial: ["its a weight limit"]
  general: ["It mean the gross weight of vehicle, like is written on plate."]
  incorrect: ["The maximum permitted weight of the trailer, including its load.", "weight when empty", "I've always taken it as how much stuff you can put in the back, so if it says 3500 you can load three and a half tonnes of goods on top of what the van weighs."]
  contradictory: ["its the minimum it has 2 weigh, u can go over as much as u like"]
  off_topic: []
- question: "You clip a parked car and the owner is not there. What would you do?"
  key: ["Leave your details and report it to the fleet office.", "Put a note with contact details on the car and notify fleet."]
  passage: "Where the other party cannot be found, fix your name and the company number to their windscreen, then telephone the fleet desk. Never offer money at the scene."
  correct: ["leave details, ring fleet", "Name and number under the wiper, then fess up to the transport office.", "I write paper with my contact for the owner and after I call to fleet.", "leave my detales and report it to fleet ofice", "note w my number on the car n tell fleet", "Happened to me in a cul-de-sac at Christmas. Knocked a few doors and got nobody, so I wrote who I was and how to reach us on a card, left it on the screen and phoned it in to fleet before moving.", "Leave contact info and let the fleet team know, I think?"]
  partial: ["note on windscreen", "I'd get back in the cab, calm down for a minute because it does shake you up, and then ring the fleet office and tell them exactly what I'd done and where."]
  general: ["do wots right n follow the process"]
  incorrect: ["Leave your van and report it as stolen.", "I put twenty pounds under the wiper.", "pollish the scratch out"]
  contradictory: ["Leave a note while people are watching, then take it back and keep schtum."]
  off_topic: ["heater's rubbish"]
- question: "Why must loads be strapped down even on a short trip?"
  key: ["An unsecured load can shift under braking or cornering and cause injury."]
  passage: "Loose cargo keeps travelling when the van slows or turns and can strike the occupants, however brief the journey. Hang unused straps on the rail to keep them dry."
  correct: ["could shift, hurt someone", "One emergency stop and you've got a toolbox in the back of the skull.", "stuff flies about wen u brake n can hit u", "When I turn or brake the boxes is moving and can injure me.", "it can slide on a corner and ingure sombody", "People say it's only round the corner, but a kid can run out in the first hundred yards just the same, and when you stamp on the pedal that pallet comes through the bulkhead and crushes you.", "because it might move when you stop suddenly and hurt someone?"]
  partial: ["coz its loose otherwise"]
  general: ["Short trip or long trip, it makes no odds to me. A load is a load and it gets strapped, that's the standard here and I stick to it."]
  incorrect: ["An unsecured load can be stolen at traffic lights and cause complaints.", "keeps straps dry", "With strap the van is use less diesel."]
  contradictory: ["loads dont realy shift when you brake, the weight holds them i think"]
  off_topic: []
- question: "What is the difference between a red and an amber dashboard warning light?"
  key: ["Red means stop as soon as it is safe; amber means get it checked soon.", "Red requires an immediate stop, while amber allows you to continue and book an inspection."]
  passage: "Do not drive on with a red warning showing. With an amber one you may finish the run, but have the workshop look at it promptly. Green and blue symbols only show that a system is on."
  correct: ["red stop, amber check", "Red's game over, pull in. Amber you can limp on but get the garage to have a butcher's.", "red = pull over now, amber = ok 4 now but book it in", "With red I must stop quick. With orange I can drive but mechanic must look soon.", "red stop strait away, amber get it looked at soon", "I had the amber engine one on Tuesday and finished my round, then dropped it at the workshop, which is fine. If it had been a red I'd have had to park up at the first safe spot.", "I think amber is have it seen to shortly and red is don't drive any further?"]
  partial: ["red means stop", "Red is more serious than other one."]
  general: ["diffrent colours mean diffrent things"]
  incorrect: ["Amber means stop as soon as it is safe; red means get it checked soon.", "reds engine, ambers electrics i think?", "On the vans I've had it's about the time of day, the dash shows them in amber during daylight and they switch over to red once your headlamps come on."]
  contradictory: ["no diff, u can drive on n ignore both"]
  off_topic: []
- question: "What must you never do with your phone while driving?"
  key: ["Never hold it in your hand."]
  passage: "Handheld use of a phone is banned at the wheel, including in queues. It may be used for navigation in the cradle if the route was set before departure."
  correct: ["pick it up", "Have it in your mitt, even at the lights.", "neva hold it", "I must not take telephone in the hand when I drive.", "use it handheld", "Dispatch ring all day long and it's tempting when you're crawling in traffic, but it stays in the cradle no matter what, because the minute it's in your hand you've broken the rule.", "holding it i think, even for a secund?"]
  partial: ["certain ways of using it arent allowed"]
  general: ["Phones are a big issue for drivers these days and the company is very hot on it, so you should never do anything with it that goes against the policy."]
  incorrect: ["Never charge it in your van.", "satnav in the cradel", "Never leave the bluetooth open, it finish the battery."]
  contradictory: ["holding its fine if ur good at driving 1 handed"]
  off_topic: ["When I can get the winter jacket?"]
- question: "How do you know a tyre has worn down to its limit?"
  key: ["The tread is level with the wear indicator bars.", "The raised markers in the grooves are flush with the tyre surface."]
  passage: "Small ridges are moulded into the main grooves; once the surrounding rubber is no higher than these, the tyre is finished. The four digits on the sidewall give its date of manufacture."
  correct: ["flush with wear bars", "Those little nubs down in the channels end up the same height as the rest.", "tred is levle with the indicaters", "The rubber is arrive same level like small bridges inside the lines.", "treads down 2 the wear markers", "The fitter showed me this. You turn the wheel out, run your finger along the groove and there are little bumps, and if there's no step any more between them and the top of the tyre, it's had it.", "when it's worn as far as the indicator bars, I think?"]
  partial: ["look at the tred"]
  general: ["You know because is worn until the limit."]
  incorrect: ["The tread is level with the mudflap.", "4 digits on the side tell u", "I go by the sound more than anything. When they're getting to the end you hear a squeak going round the multi-storey, and that's when I ask for new ones."]
  contradictory: ["level with the bars means loads of life left"]
  off_topic: []
