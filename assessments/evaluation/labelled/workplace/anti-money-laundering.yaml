# Invented answers, written and labelled by a language model.
- question: "Why must you not tell a customer that you have reported them as suspicious?"
  key: ["It could alert them and prejudice an investigation.", "They might move the money or destroy evidence."]
  passage: "A suspect who learns of a report has the chance to hide assets and frustrate police enquiries. Reports are retained for five years."
  correct: ["they'd cover their tracks", "theyd shift the cash b4 police get there", "It gives the game away and wrecks the case.", "Because then he can hide proofs and run away.", "You do feel awkward when they're standing there asking why it's taking so long, but if they get wind of it the account will be empty by morning and the people looking into it will have nothing left to find.", "it cud ruin the investigashun", "might give them a head start on the authorities?"]
  partial: ["cos then they'd know"]
  general: ["rules are rules", "It is something that we must not tell to customer in any case, this is very important."]
  incorrect: ["It could upset them and lower our satisfaction score.", "reports r kept 5 yrs", "It's because that's the branch manager's job, they like to break the news themselves in a private room with a proper letter, and it isn't for us on the counter to steal their thunder."]
  contradictory: ["Alerting them actually helps the investigation, so you should."]
  off_topic: ["the pens keep going missing"]
- question: "What does structuring mean?"
  key: ["Splitting a large sum into smaller transactions to avoid reporting thresholds."]
  passage: "Structuring is the breaking up of cash into amounts that each fall below the level that triggers checks. Passing funds through a chain of companies is known as layering."
  correct: ["splitting deposits, dodging limits", "lots of lil payments so none of em get flagged", "Paying in nine thousand on three days running so the ten thousand check never fires.", "To divide big money in small parts for stay under the report limit.", "We had a man who'd go round four branches in an afternoon with a bit in each pocket, always just shy of the amount where we have to fill the form in, and that was the whole point. That's structuring.", "braking up a big amount to get under the threshhold", "drip-feeding cash to stay under the radar, I think?"]
  partial: ["making lots of small payments"]
  general: ["A well known technique that all staff should be alert to.", "wen money is structured"]
  incorrect: ["Splitting a large loan into smaller repayments to avoid interest.", "chain of companys", "It is how the bank is organise, with departments and who is boss of who."]
  contradictory: ["Combining small sums into one large transaction so that it gets reported."]
  off_topic: []
- question: "A customer wants to pay in a large amount of cash and refuses to say where it came from. What would you do?"
  key: ["Decline the deposit and report it to the money laundering reporting officer.", "Do not take the cash, and make an internal suspicious activity report."]
  passage: "Where the source of a large cash sum is withheld, the transaction must not proceed and the MLRO must be informed. Damaged notes are exchanged at the main counter."
  correct: ["refuse, tell MLRO", "dont take it + raise a SAR", "Politely turn the money away, then flag it to our AML officer.", "I not accept this cash and I send report for MLRO.", "I'd stay friendly, because you don't want a scene with a queue behind, and say I'm sorry but I can't put that through today. Once he'd gone I would write it all up for the laundering officer.", "declyne it and report to the mlro", "knock it back and put in a suspicion report, I think?"]
  partial: ["refuse the deposit", "I'd make sure that the reporting officer heard about it the same day, with the time and the amount and everything that I could remember about the conversation."]
  general: ["stay vigilant n follow procedure"]
  incorrect: ["Count the deposit twice and report it to the branch sales lead.", "check for damaged notes", "I advise him to bring in smaller parts on different days."]
  contradictory: ["Accept the deposit and don't report it.", "say no, tell the mlro, then bank it anyway if he kicks off"]
  off_topic: []
- question: "What is the difference between source of funds and source of wealth?"
  key: ["Funds is where the money in this transaction came from; wealth is how the customer built their overall assets."]
  passage: "Source of funds concerns the origin of a particular payment, while source of wealth explains a person's total net worth. Evidence for either must be under three months old."
  correct: ["this payment's origin vs whole fortune's", "funds = where THIS cash is from, wealth = how they got rich overall", "Today's deposit came from selling a car, that's funds. Everything she owns came from thirty years running a bakery, that's wealth.", "Funds is origin of money for one operation. Wealth is how he earned all what he has.", "It confused me for ages. With the first you're only asking about the lump in front of you and where that's been, and with the second it's the life story, how they came to be worth what they're worth.", "funds is were this transfer came from, welth is how they made all there money", "one's where this particular pot came from and the other's how they made their pile?"]
  partial: ["funds is where this payment came from"]
  general: ["Both are key parts of knowing your customer and must never be confused."]
  incorrect: ["cash vs property", "Funds is where the money in this transaction is going; wealth is how the customer plans to spend their assets.", "Funds is for poor client and wealth is same question for rich client."]
  contradictory: ["no diff, 2 names 4 same thing", "Wealth is where this one payment came from and funds is how they built everything they own."]
  off_topic: []
- question: "What makes someone count as a politically exposed person?"
  key: ["They hold a prominent public position or are closely connected to someone who does.", "Senior public officials, their family and close associates."]
  passage: "The term covers holders of high state office, together with their relatives and near associates. Such accounts are reviewed every year."
  correct: ["top officials, their families", "big govt job or close 2 someone with one", "A minister or senior judge, say, or their spouse or business partner.", "He has high function in the state, or is relative or near friend of such person.", "I assumed that it was just MPs until I had to do one for a lady who'd never been near politics, but her husband was an ambassador. So it's having a high public office yourself or being close to somebody with one.", "promanent public roll or a close conection to one", "government bigwigs and their inner circle?"]
  partial: ["being a minister", "Is when your family member is politician."]
  general: ["when theyre exposed politically"]
  incorrect: ["They hold strong political opinions or are closely connected to someone who does.", "yearly account review", "It's anybody who has been in the papers for some scandal, as I understand it, where it's all come out and they've been exposed, footballers and television people and so on."]
  contradictory: ["Anyone except senior public officials and their families."]
  off_topic: ["my till drawer sticks"]
- question: "How do you know who the beneficial owner of a company is?"
  key: ["Trace the ownership chain to the individual who ultimately owns or controls it."]
  passage: "Look through each layer of shareholders until you reach the natural person with final ownership or control. The company's registered address must also be recorded."
  correct: ["trace shareholdings to a human", "keep goin up thru the holding cos til u hit the real person in charge", "If firm A belongs to firm B, see who has B, and so on until there's an actual man or woman at the top.", "I follow owners step by step until find the physical person who control in the end.", "It can take all afternoon, it's like those Russian dolls, one company inside another, but you carry on opening them up on the register until you get to a living person who really calls the shots.", "follow the ownership back to the indivdual who ultimatly controls it", "peel back the layers to whoever's really pulling the strings?"]
  partial: ["look at some shareholder paperwork"]
  general: ["By doing thorough due diligence.", "u find out who it is"]
  incorrect: ["Trace the email chain to the individual who first contacted us.", "whoever lives at the registerd address", "Is the employee who receive most benefits, like car and insurance."]
  contradictory: ["I wouldn't go digging up the chain, life's too short. If the form says it's owned by another company then that company is your beneficial owner and you stop there."]
  off_topic: []
- question: "What must you never do when a payee's name matches the sanctions list?"
  key: ["Release the payment before compliance has cleared it.", "Never let the money go while the match is unresolved."]
  passage: "A payment with a possible sanctions match stays frozen until Compliance rules on it. Staff should note the alert number on the customer's file."
  correct: ["send it uncleared", "dont pay out til compliance ok it", "Wave the transfer through on my own say-so.", "Never to send the money while is still checking.", "The customer will be on the phone saying it's a common name and it's urgent, and they may well be right, but what I can't do is push the button before the compliance team come back and say so.", "relese the funds without clearence", "let it go out while the hit's still open, I think?"]
  partial: ["dont rush it"]
  general: ["Never do anything that would put the bank at risk, sanctions are a very serious matter and we all have our part to play in getting them right."]
  incorrect: ["note the alert number", "Print the payment before compliance has opened.", "Must never to say the name loud because pronunciation can offend."]
  contradictory: ["Never hold the payment, release it before compliance has cleared it.", "pay 1st check l8r"]
  off_topic: []
- question: "Why do we keep monitoring customers after their account has been opened?"
  key: ["Their behaviour and risk can change over time."]
  passage: "Opening checks capture only one moment; a customer's circumstances and pattern of activity may later shift. Identity documents are stored in the central archive."
  correct: ["risk changes", "sum1 fine on day 1 can turn dodgy l8r", "A student account might be normal for two years and then start moving fifty grand a week.", "Because situation of client is not staying always same, he can become risky.", "The checks at the start are only a photo of that one day, really. People get new jobs, new friends, get into debt, and what they use the account for can end up nothing like what they told us.", "there activaty can chainge over time", "because people don't always stay on the straight and narrow?"]
  partial: ["to see their transactions"]
  general: ["ongoing monitoring is required", "Because it is our duty to continue monitor also after opening."]
  incorrect: ["Their taste in marketing offers is worth money to us.", "to fill the archive", "I was told it's to do with the fees, since if we don't keep an eye on how many times they use the cash machine we can't work out what to charge them at the end of the month."]
  contradictory: ["Their behaviour and risk never change over time."]
  off_topic: ["is the branch open on bank hol"]
- question: "What happens if you suspect money laundering and fail to report it?"
  key: ["You can be personally prosecuted.", "The employee commits a criminal offence and may be fined or imprisoned."]
  passage: "Failure to disclose a suspicion is a crime for which the individual member of staff is answerable in court. Refresher training is held every twelve months."
  correct: ["possible jail time", "u can get charged urself, its a crime", "I could end up in the dock, me, not just the firm.", "I am breaking criminal law and can go in prison.", "I used to think that it'd be the bank that got in trouble and I'd just get a telling off, but no, it's your own name on the charge sheet and you can come out of it with a record.", "you can be prossecuted personaly", "I think you can get nicked for it?"]
  partial: ["u get in trouble"]
  general: ["Then it has not been reported as it should be."]
  incorrect: ["You can be personally transferred.", "just refresher training", "The amount is taken from my salary and given back to customer."]
  contradictory: ["Nothing to you yourself, as far as I've ever heard. It's the company that holds the licence so they take the hit, and ordinary staff can't be taken to court over it.", "not a crime"]
  off_topic: []
