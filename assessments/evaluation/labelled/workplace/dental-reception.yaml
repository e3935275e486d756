# Invented answers, written and labelled by a language model.
- question: "Why do you ask for a patient's date of birth when they check in?"
  key: ["To confirm their identity."]
  passage: "Names are often shared, so use a second detail to be sure who is at the desk before opening a record. Arrivals turn green in the diary."
  correct: ["right person", "ID check", "So we don't mix them up with someone of the same name.", "We've got a father and son with identical names, and the wrong one could end up having the extraction.", "For be sure he is really this patient and not other.", "2 no its def them", "It verifies that they are who they say they are."]
  partial: ["for the computer record"]
  general: ["We always ask this, is part of check in."]
  incorrect: ["birthday cards", "To confirm their appointment length.", "so the oldest dnt have 2 wait as long"]
  contradictory: ["not for identification", "It makes no difference who they really are, we just ask to make conversation."]
  off_topic: []
- question: "What would you do if a caller asked whether his wife had attended her appointment?"
  key: ["Do not disclose any information without the patient's consent."]
  passage: "Even the fact of a visit is confidential and is shared with relatives only where the patient has agreed. Calls should be answered within four rings."
  correct: ["politely decline", "only with her permission", "Tell him I can't say, otherwise I'd be breaking her confidentiality.", "She could be sat right in front of me and he still wouldn't hear it from me unless she'd okayed it.", "I say sorry, is private, she must allow first.", "cant tel him unless shes sed we can", "I would explain that I can neither confirm nor deny it unless she has authorised us to."]
  partial: ["I'd avoid going into much detail."]
  general: ["b polite n profesional on the fone"]
  incorrect: ["check diary, confirm", "Disclose the information once the caller gives his consent.", "I ask her birthday, and if he know it I tell."]
  contradictory: ["just tell him", "Spouses don't need permission, so I'd say when she came and what she had done."]
  off_topic: []
- question: "What is the purpose of sending appointment reminders?"
  key: ["To reduce missed appointments."]
  passage: "A text two days ahead means fewer patients fail to attend. The practice closes for lunch at one."
  correct: ["fewer no-shows", "people forget", "Otherwise half of them wouldn't turn up.", "Someone who booked six months ago sees the text and comes in, instead of leaving the dentist with an empty chair.", "So the patient remember and he is coming.", "so they acc show up", "They make it more likely that patients will attend."]
  partial: ["saves money"]
  general: ["Communication is a big part of a good practice."]
  incorrect: ["selling whitening", "To reduce the price of appointments.", "Otherwise the phone company is closing our account."]
  contradictory: ["more no-shows", "its 2 put ppl off comin so we get a quiet day"]
  off_topic: []
- question: "What would you do if a patient phoned with facial swelling that was making it hard to breathe?"
  key: ["Treat it as a medical emergency and tell them to call an ambulance immediately.", "Get them emergency hospital care at once."]
  passage: "Swelling that affects the airway is life-threatening and needs the emergency services, not a dental slot. Routine toothache slots are released at eight."
  correct: ["999", "paramedics, right now", "Get them to dial 999 straight away, otherwise their throat could close.", "That one isn't going in our diary, they need blue lights to hospital this minute.", "I say go very fast to urgent hospital, phone 999 now.", "tel em ring 999 asap", "I would direct them to the emergency services without any delay."]
  partial: ["say they should see a doctor"]
  general: ["I stay calm and I am helping the patient."]
  incorrect: ["ice pack", "Tell them to call back immediately with their medical card number.", "salt water rinse so it dosnt get worse"]
  contradictory: ["not urgent", "There's no call for an ambulance, so I'd book them in for next week."]
  off_topic: []
- question: "Why must you lock your screen when you leave the desk?"
  key: ["So that unauthorised people cannot see or change patient records."]
  passage: "An unattended, open terminal exposes confidential files to anyone passing. Software updates run on Sunday nights."
  correct: ["stops snooping", "data protection", "Otherwise anybody could get into the notes.", "A man waiting could lean over the counter and read what medication his neighbour is on.", "For stranger not look the private file of the people.", "so randoms cant read ppls info", "It keeps confidential details away from those who have no right to them."]
  partial: ["so nobody touches it"]
  general: ["its gud computer practise"]
  incorrect: ["saves power", "So that patient records can change over to the new software.", "Otherwise the picture is burning in the monitor."]
  contradictory: ["gives everyone access", "It's fine for visitors to read the files, locking has nothing to do with that."]
  off_topic: []
- question: "What must a receptionist never do when a patient describes their symptoms?"
  key: ["Give clinical advice or a diagnosis."]
  passage: "Only a clinician may say what a problem is or how to treat it; desk staff note the details and pass them on. Message pads are in the top drawer."
  correct: ["play dentist", "diagnose", "Don't tell them what's wrong or what to take, otherwise you could mislead them as you're not qualified.", "Saying 'sounds like an abscess, you want antibiotics' is exactly what I'm not allowed to do.", "I must not say which sickness is or which medicine he need.", "nvr tel em wot it is or how 2 treat it", "We must not offer our own opinion on the cause or the treatment."]
  partial: ["say more than you should"]
  general: ["Anything that would let the practice down."]
  incorrect: ["take notes", "Give the clinical team the message.", "dnt offer a same day slot or they all want 1"]
  contradictory: ["never withhold a diagnosis", "Never make them wait for dentist, I tell myself what is the problem and which tablet."]
  off_topic: []
- question: "Why do we ask patients to update their medical history at each visit?"
  key: ["New medicines or health conditions may affect which dental treatment is safe for them."]
  passage: "The dentist needs current details of illnesses, allergies and prescriptions in order to avoid harming the patient. Clipboards are kept by the water cooler."
  correct: ["avoids drug interactions", "catches new contraindications", "Otherwise the dentist might give them something that's now dangerous for them.", "If he's gone on blood thinners since March and nobody knows, pulling a tooth could leave him bleeding badly.", "Maybe she start other tablet, and then our injection is danger for her.", "new meds cud clash wiv wot the dentist uses", "Changes since they last came could make some procedures risky."]
  partial: ["things change"]
  general: ["Forms is important part of every clinic."]
  incorrect: ["marketing lists", "New medicines or health conditions may affect which waiting room seat they prefer.", "so they dnt get bored waitin"]
  contradictory: ["medication is irrelevant", "Their general health has no bearing on dental work, it's only a formality."]
  off_topic: []
- question: "Why do we give patients a written estimate before treatment starts?"
  key: ["So that they know the cost in advance."]
  passage: "Fees are set out on paper beforehand, letting the patient understand what will be charged before agreeing. The card machine is reconciled at closing."
  correct: ["no surprise bills", "price transparency", "Otherwise they'd get a shock when they came to pay.", "She sees the crown is six hundred pounds while she can still say no, not after it's fitted.", "Patient understand before how much money he must give.", "so they no wot theyl b payin upfront", "It tells them what the fees will be before they commit."]
  partial: ["so they have something on paper"]
  general: ["its gud customer service"]
  incorrect: ["doubles as prescription", "So that they can advance in the waiting list at no cost.", "Otherwise the nurse is not knowing which room to prepare."]
  contradictory: ["hides the price", "The idea is that they only discover the charge once the work is finished."]
  off_topic: []
