# Invented answers, written and labelled by a language model.
- question: "Why do you ask security questions before discussing an account?"
  key: ["To confirm that the caller is the account holder.", "So personal details are not given to the wrong person."]
  passage: "Anyone can ring claiming to be a customer, so identity must be established before information is disclosed. Calls should be answered within twenty seconds."
  correct: ["verify identity", "2 make sure its rly them", "Otherwise I could be reading someone's address out to their ex.", "For know the person in phone is true owner.", "Customers do moan about it, especially if they've been transferred and done it once already, but I can't see who I'm talking to, and it could be anybody who's fished a bill out of their bin.", "so we dont give detales to an imposter", "to check they are who they say, I guess?"]
  partial: ["data protection"]
  general: ["its on the script", "It's a really important step which we take on each and every call, and I pride myself on never skipping it however busy the lines get."]
  incorrect: ["To confirm that the caller is able to afford it.", "hits the 20 sec target", "It give time for my computer to loading."]
  contradictory: ["Who's calling doesn't matter, anyone can have the details."]
  off_topic: ["headset crackles"]
- question: "Someone you have rung says that they never want another sales call. What would you do?"
  key: ["Stop the pitch and add their number to the do-not-call list."]
  passage: "When a person objects to marketing, selling ends there and their number is entered on the suppression list. Unanswered numbers are retried after three days."
  correct: ["stop selling, suppress number", "end the pitch n mark em DNC", "Drop the spiel and make sure they're opted out for good.", "I finish to sell and put the number in list of no calling.", "No point arguing, I'd be the same at teatime. I say sorry to have bothered you, leave the offer there, and before the next call drops in I tick the box that blocks us ever dialling them again.", "stop pitchin and add to do not call lsit", "wrap it up there and take them off the dialler permanently?"]
  partial: ["stop the pitch", "I would say sorry and let them get on with their evening without any more about the offer, there's nothing to be gained by going on."]
  general: ["Customer is always right."]
  incorrect: ["Stop the pitch and add their number to the call-back list.", "retry in 3 days", "I transfer to colleague who has more nice voice."]
  contradictory: ["keep pushing, no just means not yet", "End the pitch, put them on do-not-call, then take them off it again next month."]
  off_topic: []
- question: "What is the difference between a feature and a benefit?"
  key: ["A feature is what the product has; a benefit is what it does for the customer.", "Features describe the product, benefits describe its value to the buyer."]
  passage: "Features are facts about the product. Benefits are the ways those facts improve the customer's life. Current prices for all plans are on the rate card."
  correct: ["spec vs customer gain", "feature = wot its got, benefit = how that helps u", "500 meg is the feature. The kids streaming while you work with no freezing is the benefit.", "Feature is characteristic of thing, benefit is what good the client get from it.", "My first team leader used to say 'so what?' after everything I read off the sheet. The bit on the sheet about the product is the feature, and the answer to so what, why it makes their day easier, is the benefit.", "feture is a fact about it, benifit is why its usefull to them", "the bells and whistles, versus what's in it for them?"]
  partial: ["feature is something the product has"]
  general: ["u need both 2 sell well", "They are different, and the best agents really understand that difference."]
  incorrect: ["features cost extra", "A feature is what the product has; a benefit is the commission it earns for the agent.", "Feature is for new model and benefit is for the old model on rate card."]
  contradictory: ["A benefit is what the product has; a feature is what it does for the customer."]
  off_topic: []
- question: "What must you never do with a customer's card security code?"
  key: ["Write it down or store it anywhere."]
  passage: "The three-digit code is keyed straight into the payment screen, and no record of it may be kept on paper, in notes or in recordings. Receipts show the last four digits of the card."
  correct: ["keep a copy", "dont save it or jot it down", "Scribble it on a sticky note or leave it in the account comments.", "Never to keep it, not in paper and not in computer.", "When the payment page freezes it's ever so tempting to put it on your pad and run it through later so they don't have to wait, but you can't, there mustn't be any trace of it left anywhere.", "rite it down or stoor it", "hang on to it in any form, I think?"]
  partial: ["leave it lying about"]
  general: ["misuse it", "Never do something what is not compliant with it."]
  incorrect: ["key it into the payment screen", "Ask for it or mention it anywhere.", "I was told that you should never take it before the expiry date, it has to be long number, then expiry, then code, or else the bank charges us double."]
  contradictory: ["always save it in notes 4 next time"]
  off_topic: ["Who has taken my mug?"]
- question: "What makes a sale count as mis-selling?"
  key: ["The customer was misled or sold something unsuitable for their needs.", "It was based on false or missing information, or the product did not suit the buyer."]
  passage: "A sale is mis-sold where the agent gave an untrue or incomplete picture, or recommended a product that does not fit the customer. A simple change of mind is handled as a cancellation."
  correct: ["misleading or unsuitable", "u fibbed about it or it was no use 2 them", "Saying there's no exit fee when there is, or flogging a TV package to someone with no telly.", "Agent give wrong information, or product is not fitting for this client.", "It's not about whether they moan afterwards. It's whether they said yes because we'd painted a false picture or left out the catch, or we put them on something that we could see was wrong for them.", "custmer was mislead or it didnt suit there needs", "pulling the wool over their eyes, or selling what's no good to them?"]
  partial: ["the customer lost out somehow"]
  general: ["When it is sold in a way it shouldn't be.", "bad selling"]
  incorrect: ["they changed there mind", "The customer was missed or sold something outside office hours.", "That's when you had them all ready to buy and then let it slip, like the line dropped or you forgot to close, so it goes down on your figures as a missed sale."]
  contradictory: ["If client said yes is never mis-selling, even when we lied."]
  off_topic: []
- question: "What does the cooling-off period mean for the customer?"
  key: ["They may cancel within fourteen days without penalty."]
  passage: "Customers who buy by phone have two weeks in which to withdraw at no cost. The first bill is issued after thirty days."
  correct: ["fortnight's free cancellation", "14 days 2 back out no charge", "Sign up on the 1st, think better of it on the 10th, walk away with no fee as it's inside two weeks.", "During two weeks he can stop the contract and not pay fine.", "I always tell them not to lose sleep over it, because if they talk to their other half and decide it's not for them they've a fortnight to ring us up and call it off and it won't cost a penny.", "can cancle in fourteen days with no penalty", "two weeks to change their mind for free, I think?"]
  partial: ["they can cancel", "It is lasting fourteen days."]
  general: ["Peace of mind, and it's one of their rights."]
  incorrect: ["They may upgrade within fourteen days without paperwork.", "no bill 4 30 days", "It's for when somebody's really lost their temper, you put them on hold for a couple of minutes so they can calm down a bit before you carry on."]
  contradictory: ["They may not cancel within fourteen days without a penalty.", "locked in from day one"]
  off_topic: []
- question: "A caller seems confused and keeps forgetting what you have just explained, but says yes to the offer. What would you do?"
  key: ["Do not complete the sale, and refer them to the customer support team.", "Halt the sale and pass the case to the team for vulnerable customers."]
  passage: "Agreement from a person who cannot follow the offer is not valid consent. No order is placed, and the case goes to our specialist support team. Large-print bills are available on request."
  correct: ["no sale, refer support", "dont put it thru, pass 2 the vulnerable cust team", "Forget the commission, pull the plug on the order and hand over to our support specialists.", "I not make the contract and I send case to support team.", "I'd think of my nan, who says yes to everything to be polite. I would gently say we won't set anything up today, and then get the extra care team to pick it up from there.", "stop the sale and reffer to suport team", "hold off on the order and get the support people involved?"]
  partial: ["dont sell it", "I'd send a note over to the support team afterwards, they're very good with that sort of caller and have a lot more time than we do."]
  general: ["treat em fairly like every1"]
  incorrect: ["send large print bill", "Do not repeat the price, and refer them to the upgrades team.", "I speak more loud and more fast so he has no time for forget."]
  contradictory: ["A yes is a yes, book it.", "Stop and refer them to support, then put the order through after the call so I still hit target."]
  off_topic: ["can i swap my sat shift"]
- question: "How do you know that a customer has understood the terms?"
  key: ["They can explain the main terms back in their own words."]
  passage: "A simple yes is not evidence of understanding; invite the customer to summarise the cost and length of the agreement. Written terms are emailed after the call."
  correct: ["they summarise it back", "get em 2 tell u wot theyre signin up 4", "If she says 'so thirty a month and I'm tied in for two years' and that's right, she's got it.", "Client can say to me again the conditions with his own way.", "Everyone goes mm-hm, even when they're watching the telly, so I say just so I know I've explained it properly could you run me through it, and if they get the price and the length right we're fine.", "they can explane it back to me", "when they can play it back to you their own way?"]
  partial: ["ask them something"]
  general: ["A good agent can always tell.", "wen its clear 2 them"]
  incorrect: ["terms get emailed", "They can spell their main address back in their own time.", "If they've stayed on the line for the whole of the legal bit without interrupting, which is a good four minutes, then I take it that it's all gone in."]
  contradictory: ["No need they explain back, if they say yes is enough."]
  off_topic: []
- question: "What happens if you do not write notes on the account after a call?"
  key: ["The next agent will not know what was discussed.", "The customer has to explain everything again to whoever answers next."]
  passage: "Account notes are a colleague's only view of earlier conversations; without them each contact starts from nothing. Wrap-up time is limited to two minutes."
  correct: ["colleagues left clueless", "next person has no idea wot u agreed", "The poor customer rings back and has to go through the whole saga from the top.", "Other operator cannot see what we was talking before.", "I had one yesterday, a man swearing blind that someone had promised him a free router, and there was nothing on the screen at all, so I was sat there with no way of knowing what he'd been told.", "custmer has to repeet it all next time", "whoever picks it up after is flying blind?"]
  partial: ["causes confusion"]
  general: ["Then account is without notes.", "Note-taking is a core part of the role and not doing it falls below the standard we all expect of each other."]
  incorrect: ["The next agent will not be able to log in.", "u lose ur 2 min wrap", "account gets closed automaticly"]
  contradictory: ["The next agent will still know exactly what was discussed."]
  off_topic: []
