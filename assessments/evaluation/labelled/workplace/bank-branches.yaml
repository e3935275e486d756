# Invented answers, written and labelled by a language model.
- question: "Why must two people be present when the safe is opened?"
  key: ["To prevent theft by staff."]
  passage: "Dual control means no single employee has the chance to take money unobserved. The safe is serviced every spring."
  correct: ["stops insider stealing", "nobody can pocket anything", "Otherwise one of us could help themselves.", "On your own you could slip a bundle of twenties in your jacket, but not with a colleague watching.", "If worker is alone he can take money for himself and nobody see.", "so cashiers cant nick owt", "Each person watches the other so that neither can dishonestly remove cash."]
  partial: ["so there's a witness"]
  general: ["Dual control is an important part of how a branch runs."]
  incorrect: ["door's too heavy", "To prevent staff getting lonely downstairs.", "otherwise the tills wudnt b filled in time 4 opening"]
  contradictory: ["nothing to do with theft", "Workers never can steal, so one person alone is enough for open."]
  off_topic: []
- question: "What would you do if a robber threatened you and demanded the cash in your till?"
  key: ["Comply and do not resist.", "Hand over the money without putting anyone at risk."]
  passage: "In a raid, follow the offender's instructions and make no attempt to obstruct or tackle them. Counter screens are cleaned each evening."
  correct: ["give it up", "cooperate, no heroics", "Let him have it all, otherwise somebody could get shot.", "If he says fill the bag, I fill the bag. It's insured and I'm not fighting anyone.", "I give to him what he want and I not make fight.", "jus do wot they say", "I would stay calm and pass them whatever they asked for."]
  partial: ["keep calm"]
  general: ["I remember my training and act in correct way."]
  incorrect: ["ask for ID", "Comply with the withdrawal limit and get him to fill in a slip.", "id ring head office 1st, otherwise the till wont balance"]
  contradictory: ["refuse and fight", "I would lock the drawer, tell him he's getting nothing and try to grab him."]
  off_topic: []
- question: "Why do we ask customers about the reason for an unusually large withdrawal?"
  key: ["To check they are not being scammed."]
  passage: "A few friendly questions can reveal that a customer is being deceived or pressured by a criminal into parting with savings. Coin orders need a day's notice."
  correct: ["spots fraud victims", "possible con", "So they don't lose their savings to a trickster.", "One lady told us a 'policeman' had phoned and wanted her to give eight thousand to a courier. Asking is how we caught it.", "Maybe some bad person is cheating them for take the money.", "incase sum1s rippin them off", "Their answer may show that a fraudster has talked them into it."]
  partial: ["to look after their money"]
  general: ["good conversations r part of the job"]
  incorrect: ["to sell loans", "To check they are not being extravagant.", "Otherwise marketing department is not knowing what people like to buy."]
  contradictory: ["scams aren't our concern", "Nobody who comes in person can be a fraud victim, so it isn't about that."]
  off_topic: []
- question: "What must you never ask a customer to tell you?"
  key: ["Their PIN or online banking password."]
  passage: "Colleagues must not request a card's secret number or internet log-in secret under any circumstances. Replacement cards arrive within five working days."
  correct: ["secret codes", "passcodes, card or app", "The four digits for the cash machine or their secret login, otherwise they'd think it's normal to give them out.", "If a man can't work the keypad or the app I still don't get him to read out his codes. He types them himself.", "The secret number of card and secret word for internet.", "ther 4 digit code or wot they log in wiv", "We never request the confidential codes they use for their card or to sign in."]
  partial: ["their internet password"]
  general: ["Anything that it wouldn't be appropriate to ask."]
  incorrect: ["date of birth", "Their opinion of online banking.", "how much thay earn, otherwise thay get offended"]
  contradictory: ["asking for PINs is fine", "I must ask PIN and password every time for know it is really him."]
  off_topic: []
- question: "What is the purpose of the limit on how much cash a till may hold?"
  key: ["It reduces the amount that can be lost in a robbery."]
  passage: "Move surplus notes to the time-delay safe so that a raider can get away with only a small sum. Till rolls are in the stationery cupboard."
  correct: ["less to steal", "smaller haul for thieves", "Otherwise a hold-up would cost us far more.", "If someone jumps the counter he leaves with two grand instead of twenty.", "When thief is coming he can take only little money.", "so raiders dont get much", "Keeping the drawer low means there is not much for a criminal to grab."]
  partial: ["in case of robbery"]
  general: ["Limits are there for a good reason and apply to everyone."]
  incorrect: ["drawer would jam", "It reduces the amount customers can spend in a day.", "Otherwise notes are becoming creased and machine not accept them."]
  contradictory: ["robbers get more", "makes no diff in a raid, we lose the same watever is in the till"]
  off_topic: []
- question: "Why must you sign off your terminal whenever you leave the counter?"
  key: ["So that nobody else uses your login."]
  passage: "An open session lets another person carry out transactions under your identity, so close it even for a short absence. Software updates run on Sunday nights."
  correct: ["stops impersonation", "prevents unauthorised access", "Otherwise anyone could jump on and do things as me.", "I nip to the loo, a colleague moves five hundred quid on my screen, and it's my name on the record.", "Other person can sit and make transaction with my name.", "so no1 can go on as me", "It keeps other people from working on the system under my ID."]
  partial: ["for security"]
  general: ["It is good habit, all the cashiers should have it."]
  incorrect: ["saves electricity", "So that nobody else uses your chair.", "otherwise ur break dosnt get taken off ur pay"]
  contradictory: ["so colleagues can share it", "There's no need, because anyone on the team is welcome to work under my name."]
  off_topic: []
- question: "What would you do if a customer paid in a note you believed was counterfeit?"
  key: ["Retain the note and give the customer a receipt."]
  passage: "Suspected forgeries are never returned; hold on to them and issue the presenter with written acknowledgement. Foreign coins are not accepted."
  correct: ["confiscate, issue slip", "keep it, receipt them", "Hang on to it so it doesn't get spent again, and write them a slip for it.", "When I had a dodgy fifty, it stayed with us in a sealed bag and the man left with a form showing we'd taken it.", "I not give back, I give him only paper which say we took it.", "keep hold of it n giv them a reciept", "I would withhold it and provide written proof that the bank has it."]
  partial: ["don't hand it back"]
  general: ["deal with it politely n by the book"]
  incorrect: ["shred it, say nothing", "Note it on the receipt and credit the customer as usual.", "I put it in cash machine, otherwise my till is short."]
  contradictory: ["hand it back", "I would return it to them with no paperwork and suggest they try a shop."]
  off_topic: []
- question: "Why should staff who open the branch vary their route and arrival time?"
  key: ["Criminals could learn a fixed routine and use it to plan an attack.", "To be unpredictable to robbers."]
  passage: "Keyholders with regular habits are easier to watch and intercept, so change how and when you travel. Parking permits are renewed in January."
  correct: ["harder to ambush", "gangs watch for patterns", "Otherwise a thief knows exactly where and when to grab you.", "Come down the same alley at ten past eight every day and one morning there'll be someone waiting for your keys.", "If every day is same, bad people know when I come and can catch me.", "so any1 casin the place cant work out wen ull turn up", "It stops would-be raiders from working out our movements in advance."]
  partial: ["so you don't have a pattern"]
  general: ["Opening up is a big responsibility."]
  incorrect: ["beats the traffic", "A fixed routine is boring, and you attack the day better after a change.", "otherwise the same person always gets the gd parking spot"]
  contradictory: ["same routine is safer", "Robbers never watch the staff, so it is no problem to come always same way."]
  off_topic: []
