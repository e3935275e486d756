# Invented answers, written and labelled by a language model.
- question: "Why do we get three quotes for larger purchases?"
  key: ["To compare offers and get value for money.", "Competition shows whether the price is fair."]
  passage: "Testing the market with three suppliers guards against overpaying. Quotes must be in writing and remain valid for thirty days."
  correct: ["best value", "so we dont get ripped off", "With only one you'd have no idea if five grand was steep.", "For see which supplier give better deal for the money.", "We used the same printer for years because he was a nice man, and when someone finally rang round, two other firms would do it for a third less. You only find out the going rate by asking a few.", "to compair prices and not over pay", "shopping around keeps their prices honest, I think?"]
  partial: ["so theres a few options"]
  general: ["Three is the number the policy requires.", "standard procurment practise"]
  incorrect: ["To combine offers and get three deliveries.", "so they last 30 days", "It's because there are three people who sign it off, your manager, finance and the director, and each of them needs a quote of their own to keep in their file."]
  contradictory: ["Is not for compare, price and value does not matter."]
  off_topic: ["lift's out again"]
- question: "A supplier who is bidding in a live tender sends you an expensive hamper. What would you do?"
  key: ["Return the gift and declare it in the gifts register."]
  passage: "Nothing may be accepted from a bidder during a tender. Send the item back and record the offer in the register. Outside tenders, branded stationery may be kept."
  correct: ["return it, log it", "send it bk n put it on the gift register", "Thanks but no thanks, back it goes, and I write it in the hospitality book.", "I give back the basket and make declaration in register.", "It would break my heart if there was stilton in it, but I'd get the post room to ship it back to them with a polite note, and then fill in the gifts log so it's on record that it was offered.", "retern it and declair it", "refuse it and record the offer, I think?"]
  partial: ["send it back", "I would go on the intranet and find that gifts register, which takes some finding, and put down who it was from and about how much it was worth."]
  general: ["Act ethically at all times."]
  incorrect: ["Raffle the gift and announce it in the staff newsletter.", "give it 2 a food bank", "I send to them a present of same price so we are equal."]
  contradictory: ["Keep the gift and leave it out of the register.", "log it as returned then take it home"]
  off_topic: []
- question: "What is the difference between a purchase order and an invoice?"
  key: ["A purchase order is our request to buy; an invoice is the supplier's request for payment.", "We send the order to ask for goods, and they send the invoice to charge us."]
  passage: "The buyer issues a purchase order to commit to goods or services, and the seller later bills for them by invoice. Both documents are kept for six years."
  correct: ["our order, their bill", "PO = us sayin we want it, invoice = them sayin pay up", "I raise a PO to get ten chairs; the chair firm invoices to get its money.", "Order goes from us for asking products, invoice come from seller for asking money.", "They look nearly the same on the screen which doesn't help, but one starts with us and tells the firm what we'd like, and the other comes back the opposite way afterwards telling us what we owe.", "purchace order is what we send to buy, invoise is what they send to get payed", "first is us asking for stuff and second is them charging for it?"]
  partial: ["invoice is the bill"]
  general: ["Two separate documents, each with its own vital part to play in the process."]
  incorrect: ["A purchase order is for goods; an invoice is for services.", "only POs kept 6 yrs", "Order is the paper one and invoice is when it is in the computer."]
  contradictory: ["An invoice is our request to buy; a purchase order is the supplier's request for payment.", "same doc realy"]
  off_topic: []
- question: "What must you never share with a bidder during a tender?"
  key: ["The prices or contents of another supplier's bid."]
  passage: "Each submission is confidential, and no part of it may be revealed to a competitor. Answers to clarification questions are circulated to all bidders."
  correct: ["rival bids", "wot the others quoted", "Any hint such as 'you'd need to get under forty thousand to beat the other lot'.", "The offer and price of other companies.", "They'll fish for it, they ring up all friendly and ask if they're in the right ballpark compared with the rest, but whatever the competition has put in stays with us and that's that.", "compeditors prices or proposels", "what the opposition's put on the table, I think?"]
  partial: ["some of the numbers"]
  general: ["things they shudnt know", "Whatever is not permitted for sharing in tender time."]
  incorrect: ["The deadline or format for their own bid.", "clarification answers", "I've always been careful not to let them have the specification, because if they know exactly what we're after they will only go and write their bid to match it."]
  contradictory: ["Do share the other bids, it drives prices down."]
  off_topic: ["I cycle in on Thursdays."]
- question: "How do you know that an invoice for goods is safe to approve?"
  key: ["It matches both the purchase order and the record of goods received.", "The order, delivery note and invoice all agree."]
  passage: "Approve only when the billed items and amounts correspond to what was ordered and to what actually arrived. Payment runs take place on Wednesdays."
  correct: ["three-way match", "same as the PO n the GRN", "We asked for twenty at a fiver, twenty turned up, and they're charging for twenty at a fiver.", "Bill is equal with what we ordered and also what we received.", "I get the three bits of paper out side by side, ours from when we ordered, the one the warehouse signed and theirs, and I go down with a ruler. If they all tell the same story it can go.", "it tallys with the order and the delivary note", "when it lines up with what was bought and what came in?"]
  partial: ["matches the PO", "I ask warehouse if the goods was arrived."]
  general: ["You check it carefully and make sure all is as it should be."]
  incorrect: ["It matches both the supplier's logo and the address on their website.", "its wednesday", "If it's from one of the firms we've used for years and it's got a VAT number at the bottom then I'm happy, you get a feel for who you can trust."]
  contradictory: ["dont matter if it matches the order or delivery just pay"]
  off_topic: []
- question: "What does an automatic renewal clause mean?"
  key: ["The contract continues for a further term unless notice is given by the deadline."]
  passage: "Some agreements extend themselves when nobody cancels within the notice window. Contract owners should also check any annual price index."
  correct: ["rolls over unless cancelled", "if u dont cancel in time ur in 4 another yr", "Miss the cut-off for telling them and we're on the hook again.", "Agreement prolong itself if we not say stop before the date.", "We got caught by this with the water coolers, nobody wanted them any more, but nobody wrote to the firm by the end of March either, so it started up again on its own for two more years.", "it caries on for a new term unless you give notise", "like a gym membership, keeps going till you tell them no?"]
  partial: ["theres a notice date to watch"]
  general: ["Is a clause about the automatic renewal.", "legal small print"]
  incorrect: ["prices follow an index", "The equipment is replaced with a newer model unless damage is found.", "My understanding is that the wording updates itself whenever the law changes, so that you don't need to get the solicitors in to redo it each time."]
  contradictory: ["The contract ends unless notice to continue is given by the deadline."]
  off_topic: []
- question: "An email says that a supplier's bank details have changed. What would you do?"
  key: ["Call the supplier on the number already on file before changing anything.", "Confirm it with a known contact by an independent route first."]
  passage: "Requests to amend bank details are a common fraud and must first be verified by telephone, using our existing records. Remittance advices are sent by email."
  correct: ["ring known number first", "fone them on the no. we already hav b4 updating", "Leave the record alone until I've spoken to my usual contact on her usual line.", "First I telephone supplier with old number from our system for confirm.", "These can look perfect, right signature and all. I wouldn't touch the account until I'd dug out the number we've always had for their accounts office, not the one in the message, and heard it from them.", "verrify by calling the number on are records", "give them a bell on the number we hold before doing anything?"]
  partial: ["check its real"]
  general: ["Fraud is on the rise everywhere these days and you can't be too careful, so I would use my common sense and my training."]
  incorrect: ["Call the supplier on the number in the email before changing anything.", "send a remitance advice", "I pay half in old account and half in new account."]
  contradictory: ["update it straight away no need 2 call", "Ring the number on file, but switch the details even if they say it wasn't them."]
  off_topic: ["need more toner"]
- question: "Why must the person who orders goods not also approve the payment?"
  key: ["Separating the duties stops one person from committing or hiding fraud."]
  passage: "No employee may control a purchase from start to finish, since an independent approver makes dishonest spending hard to conceal. Approval limits depend on grade."
  correct: ["prevents fraud", "or u cud buy urself stuff n sign it off", "A second pair of eyes means nobody can fiddle the books alone.", "So one person cannot steal with false order and nobody see.", "There was a case in the local paper where a woman set up a pretend cleaning firm, ordered from it and passed the bills herself for eight years. Had anybody else been doing the approving she'd never have got away with it.", "stops someone comitting frord on there own", "so there's no way to have your hand in the till unnoticed?"]
  partial: ["so 2 ppl are involved"]
  general: ["Because ordering and approving must be done by different people.", "its a finance rule"]
  incorrect: ["Separating the duties stops one person from getting bored or tired.", "grade too low", "Because supplier prefer to have two friends in our company."]
  contradictory: ["I've never agreed with it, one person doing the lot is far safer against fraud, it's when you split it up between people that the thieving starts."]
  off_topic: []
- question: "What happens if you tell a supplier on the phone to go ahead before the contract is signed?"
  key: ["You may create a binding commitment for the company.", "A verbal agreement can oblige us to pay."]
  passage: "Spoken instructions can form an enforceable contract even when nothing has been put in writing. Signed contracts are filed with the legal team."
  correct: ["could legally bind us", "we cud be stuck payin even tho nothins signed", "My say-so can put the firm on the hook.", "Also spoken word can be contract, so company has obligation.", "My old boss said 'yes, crack on' to a roofer, just in passing, and then the budget was pulled. The solicitor told us that counted as a deal, paper or no paper, and we had to cough up.", "a verbel agreemant can be enforcable", "I think it can count as a contract anyway?"]
  partial: ["they might start the work"]
  general: ["Thats jumping the gun.", "It is not the correct way for doing the things."]
  incorrect: ["You may create a discount for the company.", "call gets filed with legal", "What happens is the supplier gets struck off our approved list automatically, for taking instructions by phone, and has to apply all over again the next year."]
  contradictory: ["A verbal agreement cannot oblige us to pay.", "nowt, doesnt count til signed"]
  off_topic: []
