# Invented answers, written and labelled by a language model.
- question: "The mower deck blocks with wet grass. What do you do before clearing it?"
  key: ["Switch off the engine and wait for the blades to stop.", "Shut the machine down and let all moving parts come to rest."]
  passage: "Blades run on after the power is cut, so kill the engine and let them become still before reaching in. Clippings go to the compost bay."
  correct: ["engine off, blades stopped", "Kill it and hang fire till nothing's spinning.", "I turn off motor and wait the knifes not turning more.", "turn it off n w8 for the blades 2 stop", "swich off and wate till the blades are still", "It happens all the time on the bottom field in April. I turn the key off and then give it a minute, because they carry on whizzing round under there, and only go near once it's all come to a standstill.", "shut it down and let it finish turning, I think?"]
  partial: ["engine off"]
  general: ["I make everything safe like in the training."]
  incorrect: ["Switch off the radio and wait for the grass to dry.", "take the clipings to the compost bay", "Best trick I know is to drive it onto the path and bump it up and down the kerb a few times, as that loosens most of it before you start."]
  contradictory: ["leave it running so the blades help chuck it out", "Switch off, then start it up again and reach in while it's turning."]
  off_topic: []
- question: "Why should you not spray weedkiller on a windy day?"
  key: ["The spray can drift onto people, water or plants it was not meant for."]
  passage: "Wind carries droplets beyond the target, where they can reach neighbours, ditches and other crops. Rain within six hours washes the product off the leaf."
  correct: ["spray drift", "You aim at the docks and end up killing next door's roses.", "blows onto stuff u didnt want sprayed", "Wind take the poison to other place, like river or persons.", "it drifs on to other plants and peaple", "We did the car park edges in a stiff breeze one year because the boss wanted it finished, and a week later there was a big yellow stripe down the bowling green where it had all carried over the fence.", "because it might land where it shouldn't?"]
  partial: ["bad for the enviroment"]
  general: ["Windy days just aren't spraying days. Anybody who's got their ticket will tell you the same, you look at the forecast and you pick your moment.", "not allowed"]
  incorrect: ["The spray can freeze in the nozzle it was mixed for.", "rain washes it off i think?", "In wind the weeds close their leafs and not drink it."]
  contradictory: ["spray dont drift, lands where u point it whatever the wind"]
  off_topic: ["My wellies have split again."]
- question: "Why must people stay out of the shed while slurry is being mixed?"
  key: ["Mixing releases toxic gas that can kill quickly.", "Agitation gives off hydrogen sulphide at lethal concentrations."]
  passage: "Stirring the tank frees poisonous fumes, and a few breaths can be fatal. Keep everyone outside for at least thirty minutes. Wash the slats afterwards, as they become slippery."
  correct: ["deadly gas", "One good lungful of what comes off that and you're a goner.", "fumes can kill u in secs", "When we mix, poison air is coming up and person can die.", "gives of hydrogen sulfide wich is leathal", "A farm over the hill from us lost four heifers and very nearly the son as well. Once the crust is broken it all comes up through the slats, you can't see it, and you're unconscious from breathing it before you reach the door.", "i think it lets off something poisonous that you'd breathe in?"]
  partial: ["the air gets bad"]
  general: ["Because in time of mixing nobody can be inside, is farm rule."]
  incorrect: ["Mixing releases loud noise that can deafen quickly.", "slats get slippy", "It splashes up everywhere when the pump gets going and you'll never get it out of your overalls, so it's to save you walking it into the house at dinner time."]
  contradictory: ["just a pong, the gas cant hurt u"]
  off_topic: []
- question: "How do you know a cow may be about to charge?"
  key: ["She lowers her head and paws the ground."]
  passage: "A dropped head and a forefoot scraping the earth are warnings of attack; leave by your planned escape route. A cow standing alone with drooping ears may be ill."
  correct: ["head down, pawing", "Nose to the floor and raking the dirt like a cartoon bull.", "hed goes down and she scrapes the grownd", "She put the head low and dig with front foot.", "drops her head n scuffs her hoof at u", "We had a red one that was lovely until she calved. I went in to tag it and she dipped her head at me and started throwing straw back with her foot, and I knew that was my cue to get over the gate.", "lowered head and pawing at the floor I think?"]
  partial: ["head goes down"]
  general: ["When you've been around stock as long as I have you can read them like a book, and they always let you know one way or another if you're paying attention."]
  incorrect: ["She licks her nose and chews the cud.", "stands alone w droopy ears", "She is lie down and close the eyes."]
  contradictory: ["head down and pawing just means shes relaxd, not going to charge"]
  off_topic: []
- question: "What is the difference between a selective and a total herbicide?"
  key: ["A selective kills only certain plants; a total herbicide kills everything it touches.", "Selective products spare the grass or crop, while total products kill all vegetation."]
  passage: "Use a selective on turf, where it removes broad-leaved weeds and leaves the grass. Total herbicides destroy any green growth and are for paths. Both are kept in the locked store."
  correct: ["some plants versus all", "One's picky about what it takes out, the other nukes the lot.", "selective only gets certain weeds, total kills evrything", "Selective kill the weed but grass is stay alive. Total kill all what is green.", "selective does the daisies n not the lawn, total wud do both", "I found out when I picked up the wrong knapsack in my first summer. The selective would have just had the clover out of the cricket square, but I'd got the total, and that kills whatever it lands on.", "I think total isn't fussy and kills any plant, and selective targets particular ones?"]
  partial: ["total kills everything"]
  general: ["One is selective type and other one is total type."]
  incorrect: ["A total kills only certain plants; a selective herbicide kills everything it touches.", "only total gets lockd up", "It's how it comes from the merchant, I believe. With the selective you choose your own strength and mix it, and the total is ready made up in the bottle with everything in."]
  contradictory: ["no diff, both kill all plants"]
  off_topic: ["gate code changed?"]
- question: "What must you never do when using a tractor's PTO shaft?"
  key: ["Never run it with the guard missing or damaged."]
  passage: "The power take-off may turn only when its protective cover is complete and sound. Grease the joints every eight working hours."
  correct: ["run it unguarded", "Fire it up with the plastic sleeve off or smashed.", "neva use it w/o a good guard", "Not work with it if the protection is broken or not there.", "use it with the gard of or craked", "Doesn't matter if rain's coming and there's only ten bales left to do. If the cover over the shaft has split or come away you don't put it in gear, because it'll have your sleeve and then your arm.", "operate it when the guard isn't intact, I think?"]
  partial: ["something about the guard"]
  general: ["take chances", "PTO is very dangerous thing, never use in wrong way."]
  incorrect: ["Never run it with the paint faded or scratched.", "greese the joints", "The old boy I worked for always said never run it before the dew is off in the morning, because the damp gets in the splines and then it rusts on."]
  contradictory: ["fine 2 run with no guard if u stand back"]
  off_topic: []
- question: "What does the withdrawal period on an animal medicine mean?"
  key: ["The time after treatment before the animal's meat or milk may be used for food.", "How long you must wait after dosing before selling the milk or meat."]
  passage: "Produce from a treated animal must be kept out of the food chain for the number of days on the label. Opened bottles are discarded after 28 days."
  correct: ["post-dose meat/milk waiting time", "Jab her today with a seven day one and nothing from her goes in the tank or to the butcher for a week.", "how long after the meds b4 u can sell the milk or meat", "Is days after injection when people cannot eat meat or drink milk from this animal.", "time you wate after treetment before it can go for food", "That's why we put red tape on their tails. The drug is still in them for a while after the last dose, so there's a set number of days where the milk gets dumped and they can't be sent for slaughter.", "I think the gap between treating it and it being allowed in the food chain?"]
  partial: ["a waiting time"]
  general: ["It's the period for withdrawal, which is printed on every bottle we have in the cabinet, and it's very important that everyone on the farm knows it and respects it."]
  incorrect: ["The time after treatment before the animal's pain or fever starts to ease.", "how long an opend bottle lasts", "Is when animal is addicted and feel bad without medicine."]
  contradictory: ["its the days after dosing when ur meant 2 sell the milk, no waiting"]
  off_topic: []
- question: "Why do visitors have to dip their boots at the farm entrance?"
  key: ["To avoid carrying disease onto the farm."]
  passage: "Footwear can bring in infection from other holdings, so everyone uses the disinfectant bath on arrival. Visitors must also wear a badge so that staff can recognise them."
  correct: ["stops disease spreading", "Otherwise they could walk bird flu in from the last place they were at.", "kills germs so r animals dont catch anything", "Shoes can bring virus from other farm, the dip is kill it.", "so they dont bring in infecshun", "The feed rep goes round six or seven places a day in the same pair of boots, and you've no idea what those herds have got, so the bucket makes sure their bugs don't become our bugs.", "to keep bacteria and such from getting in, maybe?"]
  partial: ["boots might be dirty"]
  general: ["All visitor must dip, also the vet, no exception."]
  incorrect: ["To avoid carrying gravel onto the lawn.", "so staff can reconise them", "Our yard is like an ice rink from November onwards, and the stuff in the tray makes the rubber a bit tacky, so they're less likely to go over and sue us."]
  contradictory: ["boots cant carry disease, its just 4 show"]
  off_topic: ["I think lambing starts mid March?"]
- question: "You are about to cut a hedge and spot a nest with eggs in it. What would you do?"
  key: ["Leave that section uncut and tell the head gardener.", "Do not cut near the nest, and report it to the person in charge."]
  passage: "Where a nest is in use, work on that stretch is postponed and the head gardener is informed. Hedges beside paths are otherwise kept at chest height."
  correct: ["skip it, tell boss", "Give that bit a wide berth and put the gaffer in the picture.", "I no cut this part and I say to head gardener.", "leave that bit n txt the head gardener", "dont cut their and let the head gardner no", "We had blackbirds in the yew last May. It looks scruffy with a shaggy patch in the middle but you just have to leave it be till they've flown, and I went and told the head gardener so she knew why.", "not trim that stretch, and report it to my supervisor I think?"]
  partial: ["leave that bit", "I tell to head gardener about nest."]
  general: ["respect nature innit"]
  incorrect: ["Leave that section till after lunch and tell the visitors.", "keep it to chest hight", "I'd put my gloves on so it doesn't smell of me, lift the whole nest out gently and find it a nice spot in another bush, and then I can get the job finished."]
  contradictory: ["Tell the head gardener, then cut straight through it anyway."]
  off_topic: []
