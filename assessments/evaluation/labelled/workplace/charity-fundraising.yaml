# Invented answers, written and labelled by a language model.
- question: "Why must collection buckets be sealed?"
  key: ["To prevent theft of donations."]
  passage: "A numbered seal keeps anyone from removing money between the street and the counting room. Buckets are stacked in the basement store."
  correct: ["stops pilfering", "nobody can dip in", "Otherwise people could help themselves.", "With an open top, a passer-by or even a collector could grab a handful of notes.", "So no person can put hand and take the money for him.", "so no1 nicks the cash", "It makes sure that none of what the public gives can be stolen."]
  partial: ["so they stay shut"]
  general: ["Every bucket has to be prepared properly before it goes out."]
  incorrect: ["quieter rattle", "To prevent donations of foreign coins.", "otherwise thay dont stack in the van"]
  contradictory: ["makes taking cash easier", "It is not for stealing, collector can open and take some when he want."]
  off_topic: []
- question: "What would you do if a person at the door seemed confused about what they were signing up to?"
  key: ["End the conversation politely without taking a donation.", "Do not sign them up."]
  passage: "If someone appears unable to make an informed decision, thank them and leave, accepting no gift or pledge. Tablets must be charged before each shift."
  correct: ["thank them, leave", "no sale, walk away", "I'd stop there, otherwise I'd be taking money from someone who can't really agree to it.", "One gentleman kept thinking I was from the water board, so I wished him a good evening and put the form away.", "I say thank you, goodbye, and I not take his bank details.", "say ta n go, wudnt take any money", "I would kindly wrap things up and not accept anything from them."]
  partial: ["stay polite"]
  general: ["Every donor is different and I treat all with respect."]
  incorrect: ["suggest a smaller amount", "End the conversation politely once the donation is taken.", "id ask 4 cash insted so thay dont have to do the form"]
  contradictory: ["sign them up anyway", "I would keep talking and fill in the direct debit for them before they changed their mind."]
  off_topic: []
- question: "Why must you wear your ID badge while collecting?"
  key: ["So that people know you are genuine."]
  passage: "Visible identification lets the public confirm that you are an authorised collector and not an impostor. Lanyards are returned at the end of the campaign."
  correct: ["proves I'm legit", "shows it's no scam", "Otherwise I could be any con artist with a tin.", "A woman who's wary of fakes can read my card, ring the office and find out I really work for the charity.", "Public can see I am real from the charity, not cheater.", "so ppl can tell ur not a fake", "It lets householders check that I am an official fundraiser."]
  partial: ["it has your name on"]
  general: ["its part of being professional"]
  incorrect: ["free bus travel", "So that people know you are new and go easy on you.", "Otherwise office can not count my hours for salary."]
  contradictory: ["hides who you are", "It proves nothing to anyone and the public have no need to know if you're real."]
  off_topic: []
- question: "What must you never do after someone has said no?"
  key: ["Pressure them to give."]
  passage: "A refusal is final: do not persist, follow the person or try to make them feel guilty. Street teams take lunch in two sittings."
  correct: ["keep pushing", "guilt-trip them", "Don't go on at them, otherwise it turns into harassment.", "Trailing a man down the high street saying 'don't you care about children?' is exactly what's banned.", "Never insist again and again for the money.", "dont badger em", "You must not carry on trying to talk them into donating."]
  partial: ["be annoying"]
  general: ["Anything that goes against our values."]
  incorrect: ["thank them", "Give them a sticker.", "dont record it, otherwise ur figures look bad"]
  contradictory: ["push harder, that's allowed", "No is only beginning, you must insist until they are paying."]
  off_topic: []
- question: "Why is a gift made for a named project recorded separately from general funds?"
  key: ["It may only be spent on the purpose the donor chose."]
  passage: "Restricted income has to be used as the giver specified, so it is given its own ledger code. The financial year ends in March."
  correct: ["it's ring-fenced", "earmarked for that alone", "So it doesn't get used on something they never agreed to.", "If Mrs Oddy gives five hundred for the minibus, we can't let it go on the office rent.", "This money must go only where the giver said, not other things.", "cos we hav 2 use it 4 wot they askd", "We are obliged to put that money towards the work it was given for and nothing else."]
  partial: ["so we can track it"]
  general: ["Good records are very important for a charity."]
  incorrect: ["earns more interest", "It may only be spent once the donor has chosen a thank-you gift.", "otherwise the fundraiser dosnt get ther bonus"]
  contradictory: ["spend it on anything", "Once it has been banked the charity can use it however it likes, whatever the giver wanted."]
  off_topic: []
- question: "What is the purpose of asking a donor to complete a Gift Aid declaration?"
  key: ["So the charity can reclaim tax.", "It lets the charity claim back the tax paid on the donation."]
  passage: "A signed declaration allows us to recover basic-rate income tax, adding a quarter to the value of the gift. Completed forms are scanned on Thursdays."
  correct: ["25% government top-up", "tax back for us", "Otherwise we miss out on the extra from the Revenue.", "They give a tenner and the taxman makes it twelve fifty for us.", "Government is returning to us the tax what donor paid.", "we get xtra 25p per quid off the taxman", "It allows us to recover the income tax they have already paid on that money."]
  partial: ["we get more money"]
  general: ["its a really useful form n we shud always mention it"]
  incorrect: ["joins the mailing list", "So the donor can reclaim the gift from the charity later.", "Otherwise we are not knowing where to send his free present."]
  contradictory: ["no tax comes back", "It means the charity has to pay extra tax on whatever they give."]
  off_topic: []
- question: "What would you do if a supporter asked not to be contacted again?"
  key: ["Record the request on the database so that all further contact stops."]
  passage: "Add the person to the suppression list the same day, which ends calls, letters and emails. The newsletter is printed twice a year."
  correct: ["log the opt-out", "flag as do-not-call", "Mark their file, otherwise another team will ring them next month.", "When a man told me he'd had enough, I ticked the suppression box and he's not had a call or letter since.", "I write in system that nobody must phone or send to him more.", "take em off all r lists on the systm", "I would update their details to show that they must not hear from us any more."]
  partial: ["I wouldn't ring them myself"]
  general: ["Wishes of supporter are always important for us."]
  incorrect: ["just apologise", "Request further contact details for the database.", "id send a gift catalogue so thay dont lose intrest"]
  contradictory: ["keep calling", "I would leave it off the system so that they still get the Christmas appeal."]
  off_topic: []
- question: "Why must you get permission before using a beneficiary's photograph in an appeal?"
  key: ["To protect their privacy."]
  passage: "People we help are entitled to decide whether their identity and circumstances are made public, so obtain written consent first. Images should be supplied in landscape format."
  correct: ["confidentiality", "may want anonymity", "Otherwise you expose someone who didn't want to be recognised.", "A mum might not want the whole school gate finding out from a poster that she uses the food bank.", "Maybe they not want everybody see their face and know their problem.", "its ther personal life, thay mite not want it out ther", "They have the right to keep their identity and situation out of public view."]
  partial: ["they might be upset"]
  general: ["Pictures are powerful and need to be used properly."]
  incorrect: ["checks print quality", "To protect the charity's logo from being copied.", "otherwise we mite use the same pic 2 yrs runnin"]
  contradictory: ["privacy doesn't apply", "When they take our help they have no more private life, we can show any photo."]
  off_topic: []
