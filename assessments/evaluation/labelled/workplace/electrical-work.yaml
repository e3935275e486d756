# Invented answers, written and labelled by a language model.
- question: "Why do you check your voltage indicator on a proving unit after testing a circuit for dead?"
  key: ["To confirm the indicator did not fail during the test and give a false dead reading."]
  passage: "A broken tester shows nothing even on a live conductor, so it is tried on a known source again afterwards. Test probes must have finger guards."
  correct: ["proves tester still works", "Otherwise the thing might have packed up halfway and you'd grab a live wire thinking it was off.", "incase it broke wile testing and the zero was rong", "Maybe my tester is die in the middle, then it show no volt but really there is.", "no lights cud just mean its bust so u check it isnt", "I thought it was overkill as an apprentice until a lead snapped inside on me. Board showed nothing, went back to the box and that showed nothing either. That's the reason, you need to know the blank reading was real.", "to be sure it hadn't gone faulty when it read dead, i think?"]
  partial: ["The indicator matters because you rely on its reading."]
  general: ["Prove, test, prove. That's how I was taught, it's how everyone on this firm does it, and you won't find a decent spark anywhere who does it differently.", "good practise"]
  incorrect: ["To confirm the circuit breaker did not trip during the test.", "recharges it 4 next time", "For see if the probes have the finger guard."]
  contradictory: ["no real need, testers cant fail or give a false reading i think?"]
  off_topic: []
- question: "You have switched off a machine's isolator to work on it. What do you do to keep it isolated?"
  key: ["Lock the isolator off and keep the key on you.", "Apply a personal padlock and retain sole possession of its key."]
  passage: "Each worker secures the isolator with their own padlock and carries the key until the job ends. Replacement padlocks are issued by stores."
  correct: ["padlock on, key pocketed", "Slap my lock on it and the key goes where I go.", "I put my padlock and key is stay only with me.", "lock it of and keep hold of the kee", "lock off n key stays in my pocket", "There's always somebody on nights who wants the line running and will flick anything back on, so my own padlock goes through the handle and the key lives on my belt till I'm done.", "I'd padlock it and carry the key myself, I think?"]
  partial: ["padlock it"]
  general: ["make sure it stays isolated obvs"]
  incorrect: ["Wipe the isolator off and keep the manual on you.", "I put tape on the switch, is enough.", "What I normally do is go round whoever's in the area and mention I'm working on it, and then just keep glancing over at the switch every so often while I get on."]
  contradictory: ["Lock the isolator off and leave the key in it for anyone who needs it.", "dont bother lokking it"]
  off_topic: ["is the van due its service this week?"]
- question: "What is the difference between what an RCD and an ordinary circuit breaker detect?"
  key: ["An RCD detects current leaking to earth; a circuit breaker detects too much current."]
  passage: "Residual current devices trip when some of the current escapes to earth, while breakers trip on overloads and short circuits. Both must be labelled at the board."
  correct: ["RCD leakage, breaker overload", "rcd goes if sum escapes 2 earth, mcb goes if u pull 2 many amps", "RCD is see when electric run away to ground. Breaker is see when is too much ampere.", "Plug in four heaters and the breaker pops from the load. Get a trickle going through you to the ground and the RCD spots it.", "braker is for overcurent, rcd is for erth leakage", "Customers ask me this all the time. I tell them the breaker is watching for the circuit drawing more than it should, and the other one with the test button is watching for what goes out not all coming back.", "i think RCD senses an imbalance and the breaker senses overcurrent?"]
  partial: ["The RCD picks up earth leakage.", "breaker does overloads"]
  general: ["They detect diffrent things and do diffrent jobs."]
  incorrect: ["An RCD detects too much current; a circuit breaker detects current leaking to earth.", "RCD is detect smoke, breaker is detect water.", "From the boards I've opened up I'd say it's down to where the fault is, so the RCD watches the upstairs of the house and the breaker watches the downstairs and the garage."]
  contradictory: ["same thing diff name, both detect exactly the same"]
  off_topic: []
- question: "Why must a cable reel be fully unwound before running a heavy load?"
  key: ["A coiled cable overheats and can catch fire.", "Unwinding lets the heat escape so the insulation does not melt."]
  passage: "Warmth trapped between the turns on a drum can soften the sheath and start a fire, so pull all the lead off first. Route it away from walkways to avoid trips."
  correct: ["overheats when coiled", "It'll cook itself on the drum otherwise.", "gets 2 hot wound up n can melt", "If stay rolled, the hot cannot go out and come fire.", "We ran a heater off one in the cabin last winter with most of it still on the reel, and by ten o'clock it stank and had melted into one solid lump. It needs to be spread out to cool.", "so it dosent over heat and catch fier", "heat builds up in the coil I think?"]
  partial: ["its bad for the cable"]
  general: ["With heavy load you must unroll all the cable, this is the right way for use reel."]
  incorrect: ["A coiled cable freezes and can crack.", "so nobody trips", "The electric has to go round and round all those loops and it slows down, so your drill takes a good few seconds to start up, which is a pain when you're busy."]
  contradictory: ["it stays cooler coiled up i think, no fire risk"]
  off_topic: []
- question: "A colleague is receiving a shock and cannot let go of a tool. What must you never do?"
  key: ["Never touch them while the power is still on."]
  passage: "Anyone who takes hold of a casualty before the supply is cut may become part of the circuit. Once it is safe, call for help and fetch the defibrillator from reception."
  correct: ["grab them while live", "Lay a finger on him before the juice is off.", "dont tuch them untill the powers off", "I must not take him with my hands when electric is still going.", "Every instinct tells you to run over and drag your mate away, and I can see why people do it, but that's the one thing you can't do until the supply's been killed or there'll be two of you on the floor.", "no contact w them til its isolated", "touch them before switching off, i think?"]
  partial: ["rush straight over"]
  general: ["Never do nothing what can make the situation more bad."]
  incorrect: ["Never speak to them while the power is still on.", "fetch the defibrilator", "u shud never turn the mains off"]
  contradictory: ["You can't hang about looking for switches when it's your mate stood there, so I'd get both hands on him with the power still on and pull as hard as I could."]
  off_topic: ["Overtime forms, maybe? I think they go to payroll."]
- question: "How do you know a socket may have a loose connection?"
  key: ["There are signs of overheating, such as scorch marks or a burning smell.", "It is hot, discoloured or smells burnt."]
  passage: "Poor terminations run hot, so browning of the faceplate or an odour of singed plastic should be investigated. Sockets with a red faceplate are fed from the standby generator."
  correct: ["scorch marks, burnt smell", "It's toasty to touch and the plastic's gone brown.", "smels of burning and has black marks", "Is coming hot and have smell like burned plastic.", "gets hot n looks melted round the pins", "The one in the staff kitchen was like this. People kept blaming the toaster for the smell, but when I moved the bread bin the front was all singed and warm, and heat damage like that is your giveaway.", "signs its been overheating? like charring"]
  partial: ["it looks a bit different"]
  general: ["After twenty years on the tools you just know. There are signs, and if you keep your wits about you and look for them properly you'll pick it up every time."]
  incorrect: ["There are signs of damp, such as mould or a musty smell.", "red faceplate", "The switch is on left side and not on right."]
  contradictory: ["burn marks n heat r normal, they mean the connections good"]
  off_topic: []
- question: "What happens if you replace a fuse with one of a much higher rating?"
  key: ["The cable can overheat because the fuse will not blow in time."]
  passage: "An oversized fuse goes on carrying a fault current that the wiring cannot stand, with a risk of fire. Record every replacement in the maintenance log."
  correct: ["won't blow, cable overheats", "The wiring fries before it ever pops.", "fuse dont go wen it shud so the lead can catch fire", "Fuse is not cutting and so the wire become too much hot.", "Stick a 13 in a little lamp and when there's a fault the fuse just sits there while the flex melts.", "My old landlord did this because he was sick of changing them. Trouble is the fuse is meant to be the weak link, and once it isn't, it keeps letting current through till the wires in the wall are smoking.", "i think it blows to late and the cabel burns?"]
  partial: ["takes more to blow it"]
  general: ["Then you have a fuse more big than before, and this have consequences.", "nothing good lol"]
  incorrect: ["The cable can go slack because the fuse is heavier.", "apliance runs faster", "We did that on the workshop kettle once and I reckon all that happens is it pulls more off the meter, so you end up with a bigger bill at the end of the quarter."]
  contradictory: ["The cable can't overheat because the fuse will blow sooner."]
  off_topic: []
- question: "What does the square-within-a-square symbol on a power tool mean?"
  key: ["The tool is double insulated and needs no earth.", "Class II equipment relies on two layers of insulation instead of an earth connection."]
  passage: "Tools marked with two nested squares have a second insulating barrier, so their leads carry no earth conductor. Tools marked with a droplet are splash resistant."
  correct: ["double insulated, no earth", "2 layers of insulation so doesnt need earthing", "It have two protection of isolation, so ground wire is not necessary.", "duble insulated, dont need an erth", "Belt and braces on the insulation, which is why it gets by without the green and yellow.", "I opened the plug on my sander and thought someone had bodged it as there were only two cores. Turns out that little symbol means it's insulated twice over and isn't supposed to have an earth.", "Class 2 I think, so extra insulation rather than an earth?"]
  partial: ["somthing about the insulation"]
  general: ["It's an important marking that the maker puts on to give you information about the tool, and I always make a point of looking for it before I start work."]
  incorrect: ["The tool is double speed and needs no oil.", "splash proof i think?", "Is mean you must keep it inside the box."]
  contradictory: ["single insulated, needs earthing"]
  off_topic: ["sum1 nicked my tape measure"]
- question: "You find an extension lead with bare copper showing. What would you do?"
  key: ["Take it out of use and label it as faulty."]
  passage: "Damaged leads are to be withdrawn straight away and marked with a defect tag. Sound leads are retested every three months."
  correct: ["withdraw and tag it", "Pull it off the job and stick a do-not-use ticket on.", "I remove so nobody can work with it, and put paper saying broken.", "take it out of servise and lable it", "quarantine it + fault tag", "If you just leave it in the corner somebody will have it plugged in again by lunch, so I'd switch off, take it away to the quarantine cage and tie one of the defect labels round the plug.", "stop it being used and mark it as damaged i suppose?"]
  partial: ["stop using it", "I put the label of faulty."]
  general: ["deal with it propperly"]
  incorrect: ["Take it out of the rain and label it with my name.", "wait 4 the 3 month retest", "Leads aren't cheap and it's usually only a nick, so I'd get a bit of masking tape from the painters, give it three or four turns and that's sorted."]
  contradictory: ["Tag it as faulty then carry on using it till home time."]
  off_topic: []
