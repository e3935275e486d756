# Invented answers, written and labelled by a language model.
- question: "Give two reasons we count visitors in and out."
  keys: [["To stay within the venue's safe capacity", "to prevent overcrowding"], ["To report attendance figures to our funders"]]
  passage: "The door tally warns us when the building is nearing the most people it may hold. The daily totals also go to the bodies that give us grants."
  both: ["capacity limit, funder stats", "So it doesn't get too rammed, and the grant people want the numbers.", "For not have more persons than allowed. Also who give us money ask how many came.", "We can only have 400 inside so at that point it's one in one out, and then at the end of the year the totals get sent off to the arts council since they pay for us"]
  first: ["avoid overcrowding", "so we no when were full n have to hold the door", "There's a maximum on the licence and on a wet bank holiday you would sail straight past it without noticing if nobody was stood there with the clicker"]
  second: ["The organisations that fund us need to see our footfall.", "numbers for grant reports", "sponsers want to no how many people came for there money"]
  neither: ["To report visitors who stay too long in the venue.", "keeps door staff busy", "Because every visitor is important for us and must feel he count"]
- question: "Why do we wear gloves to handle metal objects, and why do we carry them in a padded tray?"
  keys: [["Oils and sweat from skin damage the surface", "fingerprints cause corrosion"], ["The tray stops them being dropped or knocked"]]
  passage: "Bare fingers leave salts and grease that etch and tarnish metal. A cushioned carrier protects the piece against falls and bumps on its journey."
  both: ["Sweaty hands tarnish it and the tray saves it getting bashed.", "skin acids; prevents drops", "Grease of finger make rust. In tray it cannot fall down.", "You can see a thumbprint eaten into one of the silver jugs from somebody years back, so that's the gloves, and if you stumble on the stairs the foam keeps it from smacking into anything"]
  first: ["finger oils corrode", "Your skin leaves stuff on it that marks it for good. The tray just looks smarter.", "coz the swet off ur hands ruins the metal"]
  second: ["Gloves keep your hands warm in the store, and the tray means it won't get knocked.", "cushions against bumps", "It's a long way from the store to the gallery with lots of doors, and things slip out of your hands so easily, in the tray it isn't going to hit the floor"]
  neither: ["The metal could damage your skin and the tray catches any oil.", "looks professional", "becos they are very old and we must to respect the history"]
- question: "What two things do you do when you find a lost child at an event?"
  keys: [["Stay with the child"], ["Radio control", "report it to the control room"]]
  passage: "Do not leave the youngster alone at any point. Use your handset to let event control know where you are and give a description."
  both: ["stay put with them, radio control", "Keep the kid by my side. Get on the walkie to the control room.", "I not leave him alone and I inform the control by radio", "I'd crouch down and chat to her about her face paint and stick with her however long it takes, and meanwhile call it through to control with what she's wearing and which gate we're at"]
  first: ["dont leave them alone", "Remain with them and give them a sticker to cheer them up.", "id wait with the little un the hole time til mum turns up"]
  second: ["Call it in to control with a discription.", "notify control room", "Get on channel one straight away and tell event control the rough age and where I found them, so the people in the cabin can start a search for the parents"]
  neither: ["Tell the child to stay in control and go and look for their parents.", "post photo on facebook", "i point to him the exit and continue my job because gate is busy"]
- question: "Give two reasons food and drink are not allowed in the galleries."
  keys: [["Spills can damage the exhibits"], ["Crumbs attract pests", "food brings insects and mice"]]
  passage: "One tipped cup can stain an object beyond repair. Scraps also draw in beetles, moths and rodents."
  both: ["spills n bugs", "Coffee could end up on a painting, and crumbs bring mice.", "Liquid can fall on the object and ruin. Also insects is coming for the food.", "It only takes one toddler with a carton of juice to wreck a tapestry, and then there's all the bits of biscuit that get trodden in corners and before you know it you've got creepy crawlies"]
  first: ["Somthing might get spilt on the displays.", "drinks could stain artworks", "people trip, and if they're holding a can of cola when they do then it goes all over a two hundred year old dress and that's never coming out"]
  second: ["encourages vermin", "So they spend in our cafe, and because leftovers draw rats.", "u get ants n beetles coming in after the crumbs"]
  neither: ["The exhibits could contaminate the food.", "noisy wrappers", "Is museum not restaurant, the peoples should concentrate for learn"]
- question: "Why must cables across a walkway be covered with a ramp?"
  keys: [["So people do not trip"], ["To protect the cable from damage", "stops the cable being crushed or cut"]]
  passage: "A loose lead is easily caught by a passing foot. Ramps also spare the insulation from being worn through by boots and trolley wheels."
  both: ["trips and cable damage", "Nobody goes flying and the wire doesn't get squashed.", "For person not fall down. And the wheels not break the wire.", "In the dark with a pint in each hand no one's looking at their feet so they'd go straight over, plus we roll flight cases through there all night and that chews the leads to bits"]
  first: ["trip hazzard", "An elderly guest could catch her foot and end up flat on her face.", "looks tidier n stops punters falling over em"]
  second: ["Thousands of feet and the odd buggy going over it all weekend will wear through the outer sleeve, and those big power leads cost a lot to replace", "stops wires getting crushed", "so trolly dont cut the cabel"]
  neither: ["So people know which walkway to take on their trip.", "improves the sound", "Because the supervisor check it and safety is job of everybody"]
- question: "What do you do when you notice that an object on display has been damaged?"
  keys: [["Leave it and any pieces untouched", "do not move or try to repair it"], ["Tell the conservator"]]
  passage: "Resist the urge to pick up fragments or put things right; everything should stay exactly as found. Contact the conservation team without delay."
  both: ["hands off, call conservation", "I wouldn't touch any of it. I'd ring the conservator.", "leave the bits were they fell and get the conservater down", "Even if it looks like the handle would just slot back on you mustn't fiddle with it or sweep up, you let the people who do the restoring know and they come and deal with it"]
  first: ["dont move anything", "I let all the pieces like they are, no try to glue", "Leave it exactly as I found it and make a note of the time."]
  second: ["Gather up the pieces and take them to the conservator.", "msg conservation asap", "I'd get hold of whichever conservator is in that day and explain which case it is and what I've seen, as they're the ones who need to know"]
  neither: ["glue it back", "Move the pieces out of sight and tell visitors to leave.", "find out who done it n make em pay for it"]
- question: "Give two reasons stewards wear high-visibility vests."
  keys: [["The public can easily find them for help"], ["Drivers can see them", "so they are not hit by vehicles"]]
  passage: "A bright tabard shows guests at a glance whom to approach with a problem. It also makes you stand out to anyone at the wheel in the car parks and loading areas."
  both: ["Punters know who to ask and you don't get run over.", "findable for guests, visible to drivers", "Visitor can see who is for help him. Also the truck see us in the night.", "If someone's lost or their mate has fainted they can pick you out of the crowd in a second, and during the get-out there's forklifts and vans reversing everywhere who need to spot you"]
  first: ["so ppl can spot us when they need a hand", "A family looking for the toilets can tell straight away who works here and go up to them.", "guests find help easily"]
  second: ["cars can see you", "When you're waving traffic into a field at ten at night in a black coat you are basically invisible and sooner or later somebody will drive into you", "keeps u warm and stops vehicals hitting you"]
  neither: ["So the stewards can see the public and find their own vehicles.", "shows the sponsor logo", "for keep clean our clothes and feel like one team"]
