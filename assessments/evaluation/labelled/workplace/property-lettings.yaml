# Invented answers, written and labelled by a language model.
- question: "Give two reasons we take dated photos at check-in."
  keys: [["They prove the condition of the property if there is a deposit dispute", "evidence of what damage was already there"], ["They record the opening meter readings for the bills"]]
  passage: "Should the parties fall out over deductions at the end, the move-in pictures show how each room looked on day one. They also capture the figures on the gas and electricity dials, so suppliers charge the right person."
  both: ["damage proof, meter reads", "So nobody can say that stain was always there when they want their money back. Also you've got the gas and leccy numbers from day one.", "for show how was the flat before if is argument, and for have number of the counter for the bill", "Had one last spring who swore the hob came cracked and the pictures settled it in five minutes, and the other thing is the energy company always asks what the dial said on moving day so you have that too"]
  first: ["evidance of the condishon if they argue about the deposit", "shows what was already broken", "If the landlord blames them for a burn on the carpet a year later, we can look back and see whether it was there when they arrived."]
  second: ["so u got the starting gas n electric figures", "We can see what the meters said that day, and the new people don't pay for the last lot's usage.", "opening readings for utilities"]
  neither: ["for the website advert", "To prove that the tenant has paid the deposit and to show where the meter is.", "Because we are profesional agency and is important do the things always properly for customer"]
- question: "Why do we give a tenant notice before visiting?"
  keys: [["It is a legal requirement", "the law requires 24 hours' notice"], ["It lets the tenant arrange to be at home"]]
  passage: "Housing legislation obliges us to write at least a day ahead of any routine visit. The warning also gives occupiers the chance to plan their day so that they can be present."
  both: ["Its the law and they might want to be in.", "illegal not to + gives em time to swap a shift n be there", "Legislation says we have to. Also the tenent can organise to be present.", "Person can make plan for stay in the house when we come, also government rule oblige 24 hour"]
  first: ["legally have to", "You can't just rock up whenever you fancy even if the landlord is on the phone shouting about it, there's an act of parliament that says a day's warning and we could end up in court", "becuase the law says 24 hrs"]
  second: ["so they can be in", "Say she works days, she can book the morning off and meet us there.", "They may wish to attend, and this gives them time to sort that out."]
  neither: ["so they tidy up first", "The tenant is legally required to give notice before leaving the home.", "tbh its so the landlord can put the rent up after n we can bill him for the trip"]
- question: "What two things do you do when a tenant phones about a burst pipe?"
  keys: [["Tell them to turn off the water at the stopcock"], ["Send an emergency plumber", "call out the emergency contractor"]]
  passage: "Talk the caller through closing the main supply valve, usually found under the sink. Then instruct our on-call plumbing firm to attend at once."
  both: ["stopcock off, plumber out", "Get them to shut the mains. Then I ring our call-out guy to go straight round.", "i say to him close the big tap of water and i am sending plummer urgent", "They're usually panicking so I calm them down, get them under the sink to twist the valve till it stops gushing, and while they do that I'm on the other line getting someone over to fix it"]
  first: ["Ask them to isolate the water supply, then make a note on the file.", "tell em kill the water", "explane where the stop cock is so they can turn it of"]
  second: ["Tell them to put a bucket under it and I get a plumber there within the hour.", "emergency contractor asap", "I would phone the firm we use for leaks, or the backup firm if they don't pick up, and have them drop everything and go to the flat"]
  neither: ["Tell them to turn off the telly and send an email to the landlord.", "apologise and log it", "I ask if they is paid the rent and say check your insurance"]
- question: "Why must key tags never show the address, and why are keys signed out?"
  keys: [["Someone who finds a lost key cannot tell which property it opens"], ["We know who has each key", "keys can be traced to the person holding them"]]
  passage: "Fobs carry only a code, so a set dropped in the street is useless to a stranger. The register tells the branch at any moment whose hands a set is in."
  both: ["A finder wouldn't know which house to rob, and the book tells us who's got them.", "useless if lost; holder traceable", "if u drop em no1 knows what door they fit. signing = we know who to chase", "Thief cannot find the flat from only a code, and office can see wich colleague taked it"]
  first: ["burglar can't locate the house", "If I left a bunch on the bus with 14 Mill Lane written on it then anybody at all could go round and let themselves in, whereas a number means nothing to them", "So a stranger who picks it up has no idea were its for."]
  second: ["Tags are too small for an address. Signing shows who has the set.", "tracks who took them", "so when there missing off the hook we can see the decorator has em"]
  neither: ["looks neater", "So the tenant can tell which key opens the property and sign for the address.", "Its company policy and we should all follow it because keys are a big responsability"]
- question: "Give two reasons we reference applicants before offering a tenancy."
  keys: [["To check they can afford the rent"], ["To find out whether they looked after previous homes", "to learn how they behaved as tenants before"]]
  passage: "Referencing confirms that an applicant's earnings will comfortably meet the monthly payment. A word from former landlords tells us how they treated the places they lived in."
  both: ["affordability and past tenant behaviour", "Make sure they're not skint and didn't trash their last gaff.", "We see if salary is enough for pay each month. Old landlord tell us if they keeped the house good.", "wages need to cover it, and u want to hear they werent a nightmare at the old place"]
  first: ["can they pay", "Someone on 1200 a month going for a flat at 1100 is never going to manage however nice they seem at the viewing, and it's kinder to find that out at the start", "To confirm there income is high enuff."]
  second: ["Their last landlord can say whether they left it in good order.", "any history of wrecking places", "for know if they was good tenant in the before house, no damage no noise"]
  neither: ["To check that they like the home and find out what rent the landlord wants.", "earns us a fee", "so we can add em to the mailing list n pick whoever came first"]
- question: "What do you do for your own safety before a viewing on your own?"
  keys: [["Tell the office where you are going and when you will be back"], ["Take a charged phone"]]
  passage: "Before a solo appointment, leave the address and your expected return time with a colleague. Never set off without a mobile that has plenty of battery."
  both: ["Let the team know the address and what time to expect me, and make sure my mobile's got juice.", "fone charged, tell branch where n how long", "I put full the battery of mobile. I say to colleague the place and hour of return.", "Normally I shout across that I'm off to the Quay Street flat and back by three, and I'll have had my phone plugged in all morning so it doesn't die on me while I'm out there"]
  first: ["give colleagues location, return time", "Make sure somone at work knows which house im at and when to start worrying.", "I wear flat shoes and I leave the address and my finish time with reception."]
  second: ["bring mobile, full battery", "I always check I've got my phone and it's topped up with power, because some of those blocks are really quiet and you would not want to be stuck with a dead one", "carry a chargd phone incase"]
  neither: ["Tell the viewer where the office is and what we charge.", "trust your gut", "I am open the curtains and put lights so the flat look nice and take brochures"]
- question: "Why should a report of mould be dealt with quickly?"
  keys: [["It can harm the tenant's health"], ["It spreads and damages the building", "repairs get bigger and more costly if it is left"]]
  passage: "Spores can bring on or worsen breathing complaints in the people living there. Left alone, the growth creeps through plaster and timber and turns a small job into a large one."
  both: ["makes ppl ill n rots the walls", "It's bad for the lungs. It also gets into the plaster, so the bill keeps growing.", "Childs can get asthma and the house become more and more destroyed", "We had a flat where it was left all winter and the little boy was coughing the whole time, and by March it had gone across the ceiling and the whole lot had to be ripped out"]
  first: ["health risk", "Breathing that muck in can put someone in hospital, especially a baby or an old person, so you can't leave it sitting in the inbox for a fortnight", "tennants can get chest infecshuns"]
  second: ["It'll eat through the woodwork and cost the owner a fortune.", "spreads, bigger repair later", "because is growing to other rooms and ruin the wall"]
  neither: ["avoids bad online reviews", "Because the tenant has damaged their healthy relationship with us by reporting it.", "Good service means doing things quick and the branch has a target for closing tickets"]
