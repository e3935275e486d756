# Invented answers, written and labelled by a language model.
- question: "What is the purpose of taking a photo at the doorstep?"
  key: ["Proof of delivery."]
  passage: "The picture is our evidence that the item reached the address, should anyone dispute it. Handhelds are docked overnight."
  correct: ["shows it arrived", "evidence", "So they can't claim it never came.", "When number twelve rings saying she's had nothing, the office can pull up the box sitting in her hallway.", "For show that I really bring the packet there.", "so we can show it got ther", "It gives us a record confirming that the item reached the address."]
  partial: ["for the records"]
  general: ["It's an important step at every stop."]
  incorrect: ["advertising", "Proof that the delivery van is clean.", "otherwise the scaner goes 2 sleep"]
  contradictory: ["proves nothing", "Photo is never used for show that parcel arrived."]
  off_topic: []
- question: "Why must you lock the van whenever you step away from it?"
  key: ["To prevent theft."]
  passage: "An open, unattended vehicle invites people to steal it or its load, even on a brief stop. Fuel cards are kept in the sun visor wallet."
  correct: ["stuff gets nicked", "opportunist robbers", "Otherwise anyone can help themselves to the load.", "One of ours left it open for a minute and came back to find six boxes and his satnav gone.", "Bad person can take the packets and run.", "so nothin gets stoln", "It stops anybody making off with the vehicle or its contents."]
  partial: ["so nobody opens it"]
  general: ["Is good habit for all driver."]
  incorrect: ["saves battery", "To prevent parking tickets.", "so it dosnt roll dwn the hill"]
  contradictory: ["safer left open", "Nobody would ever steal from a van, so it has nothing to do with that."]
  off_topic: []
- question: "What would you do if the person receiving an age-restricted parcel looked young and had no ID?"
  key: ["Refuse to hand the parcel over and return it to the depot."]
  passage: "Without proof of age the item stays with the driver and comes back to base at the end of the round. Such items carry a purple label."
  correct: ["withhold, bring back", "back to base", "It comes back with me, otherwise I could be giving a knife to a child.", "The lad can swear he's twenty all he likes, that vodka is riding back to the warehouse in my van.", "I say sorry, cannot give, and I carry again to our hub.", "dnt give it em, take it bk", "I would politely decline and bring the item back undelivered."]
  partial: ["I'd tell them that's a problem and I can't do it just yet."]
  general: ["i take the age rules v seriously"]
  incorrect: ["ask their birthday", "Hand the parcel over and tell them to return to the depot with ID.", "I put behind the bin, so is not me who give it."]
  contradictory: ["deliver anyway", "I'd let them have it, otherwise it counts as a failed stop."]
  off_topic: []
- question: "Why should heavy parcels be loaded low down and strapped in?"
  key: ["So that the load cannot shift or fall while the van is moving."]
  passage: "Weighty items belong on the floor under restraint, where braking and cornering will not throw them about. Loading bays open at half past six."
  correct: ["stops them sliding", "nothing topples", "Otherwise they fly about on corners.", "Slam the brakes on with a set of dumbbells loose on the top shelf and they'll come through the bulkhead.", "For the box stay in his place when I drive.", "so they dnt tumble wen u brake", "It keeps everything steady and secure during the journey."]
  partial: ["less damage"]
  general: ["Loading well is half the job."]
  incorrect: ["easier scanning", "So that the next shift can see the van has a full load.", "Otherwise they are getting too warm near the roof."]
  contradictory: ["lets them slide", "heavy stuff nvr moves anyway, top shelf loose is fine"]
  off_topic: []
- question: "What must you never do with the handheld scanner while driving?"
  key: ["Use it or look at it.", "Never operate the device until you are safely parked."]
  passage: "The handheld is to be left untouched and unread whenever the vehicle is on the move. Report cracked screens to the dispatch desk."
  correct: ["touch it", "check the screen", "Don't fiddle with it, otherwise your eyes are off the road.", "If it pings on the ring road I can't pick it up and read it, that waits till I've pulled over.", "Not press or watch the machine when van is going.", "nvr go on it til uv parkd", "You must not read or tap the device behind the wheel."]
  partial: ["type long messages"]
  general: ["Nothing that is against the company rule."]
  incorrect: ["charge it", "Let it use up its data.", "dnt leave it in the sun or it overheets"]
  contradictory: ["never ignore it", "Never make it wait until you're parked, answer each message as you drive."]
  off_topic: []
- question: "What would you do if a parcel was leaking an unknown liquid?"
  key: ["Do not touch it, and report it to the depot."]
  passage: "Leave a seeping package alone and telephone dispatch for instructions. Replacement uniform can be ordered monthly."
  correct: ["hands off, call dispatch", "stay clear, ring base", "Keep away so it doesn't get on my skin, and let the office know.", "For all I know it's acid, so it stays where it is while I phone my controller.", "I not put my hand, I call to supervisor.", "leave it b n txt the offce", "I would avoid handling the box and inform dispatch straight away."]
  partial: ["ring the office"]
  general: ["id deal with it sensibly"]
  incorrect: ["tape it up", "Touch it to see what it is, and report to the customer.", "I turn it upside down, so is not coming out more."]
  contradictory: ["wipe it, tell nobody", "Pick it up and carry on, since the depot doesn't need to hear about leaks."]
  off_topic: []
- question: "Why do you walk around and check the van before each shift?"
  key: ["To find any defects that would make the vehicle unsafe before it goes on the road."]
  passage: "The morning inspection of tyres, lamps and mirrors catches faults while the van is still in the yard. Vans are washed on Saturdays."
  correct: ["spot faults early", "roadworthiness", "Otherwise you could set off with a bald tyre or no brake lights.", "Last week I saw a bulge in the sidewall in the yard instead of having a blowout at sixty.", "For see if something is broken and dangerous, before I drive.", "2 make sure its ok n safe 2 drive", "It lets you catch dangerous problems while you are still at the depot."]
  partial: ["to look at the tyres"]
  general: ["It's how a professional starts the day."]
  incorrect: ["warms your legs", "To find the best road before the vehicle goes out.", "otherwise the app dosnt clock u in"]
  contradictory: ["not for faults", "Is no matter if something broken, we not look for this."]
  off_topic: []
- question: "Why must you not share photos of parcel labels on social media?"
  key: ["To protect customers' personal data."]
  passage: "Labels show names and home addresses, which must stay confidential. The firm's own pages are run by the marketing team."
  correct: ["privacy", "reveals names, addresses", "Otherwise strangers can see who lives where.", "Someone's violent ex could scroll past and find out which house she's moved to.", "The name and street of client is secret, not for everybody.", "ppls details r privte", "It would expose confidential information about the recipients."]
  partial: ["customers might complain"]
  general: ["u gota b careful online"]
  incorrect: ["logo copyright", "To protect your personal mobile data allowance.", "Otherwise the barcode is not working second time."]
  contradictory: ["addresses aren't private", "There is nothing sensitive on a label, so it's fine for anyone to see one."]
  off_topic: []
