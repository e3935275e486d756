# Invented answers, written and labelled by a language model.
- question: "Why should you use a different password for each account?"
  key: ["If one password is stolen, it cannot be used to open your other accounts.", "It limits a breach to a single account."]
  passage: "Criminals routinely try credentials leaked from one service against many others, so each login needs its own password. Passwords must be at least fourteen characters long."
  correct: ["contains the damage", "if 1 gets hacked the rest r still ok", "Otherwise a leak at some shoe shop hands them my work email too.", "Thief take one password, he can enter only this one place, not all.", "My cousin had the same one for everything and when her gym's website got done they were in her email and her bank by teatime, took weeks to sort. With separate ones they'd only have had the gym.", "so one stolen pasword dosnt open evrything", "i think so they don't all fall like dominoes when one is cracked..?"]
  partial: ["cos passwords get leaked sometimes"]
  general: ["good cyber hygiene", "We had a whole morning on this when I started and the trainer was very firm that every account should have its own, so that is what I have always done and I tell the new people the same."]
  incorrect: ["It limits spam to a single account.", "so there all 14 charcters long", "Because system cannot save same password two times, it make error."]
  contradictory: ["If one password is stolen it opens your other accounts whether they are different or not.", "no need, 1 strong one 4 everything is safer"]
  off_topic: ["my desk fan is broken"]
- question: "You have just typed your password into a page that you now think was fake. What do you do?"
  key: ["Change the password immediately and report it to the security team."]
  passage: "Anyone who has entered credentials on a suspect site must reset them without delay and alert Security. Suspect emails that have not been opened can simply be moved to the quarantine folder."
  correct: ["reset, tell security", "new pw asap n msg infosec", "Straight away I make new password and I inform to security team.", "Own up to the cyber lot and swap my login details sharpish.", "I'd feel a right fool, and I'd probably want to keep it to myself, but you can't, so first thing is go to the real site and set a new one, then ring security and say what I did and when.", "chainge it rite away and report to secuirty", "Let Security know and reset it there and then, I think?"]
  partial: ["change pw asap", "I would get on the phone to the security people, they're very nice about it actually, and tell them which page it was and roughly what time it happened."]
  general: ["Act fast and do the right thing."]
  incorrect: ["Change the browser immediately and report it to the marketing team.", "move email to quarentine", "I am deleting the history and cookies so the page forget my password."]
  contradictory: ["keep it, tell nobody", "Reset it and tell security, then put it back to the old password since that's the one I remember."]
  off_topic: []
- question: "What is the difference between authentication and authorisation?"
  key: ["Authentication proves who you are; authorisation decides what you may access.", "One checks identity and the other checks permissions."]
  passage: "At sign-in the system confirms the user's identity, which is authentication. Authorisation follows and sets the resources open to that user. Both events are logged for ninety days."
  correct: ["identity vs permissions", "1st = is it rly u, 2nd = wot r u allowed to do", "Logging in shows I'm me, that's authentication. Whether I can open the payroll folder is authorisation.", "Authentication is check which person I am. Authorisation is check which things I have right for.", "I always mix up the words so I think of a hotel, the first one is showing your passport at the desk so they know it's you, and the second is which doors your key card will actually open.", "athentication confirms the person, autherisation is there access rights", "is the first proving it's you and the second what you're let into?"]
  partial: ["authentication checks identity", "Authorisation is about which files you have right to open, other one I forgot."]
  general: ["two diffrent security things"]
  incorrect: ["Authentication proves where you are; authorisation decides when you may go home.", "ones logged 90 days the other isnt", "The way it was explained to me at my last place, the first one is for people who work in the building and the second is the same check but for contractors and anyone dialling in from home."]
  contradictory: ["Authorisation proves who you are; authentication decides what you may access.", "same thing tbh"]
  off_topic: []
- question: "What must you never do with a USB stick you find in the car park?"
  key: ["Never plug it into a computer."]
  passage: "Media of unknown origin may carry malware and must not be connected to any device. Found items are handed in at reception, where they are held for a month."
  correct: ["plug it in", "dont put it in ur laptop", "Connect it to any machine, even to see whose it is.", "Must not insert in the PC.", "It's tempting because you think there might be a name on one of the files and you could get it back to them, but that's exactly the trick, so it doesn't go anywhere near a port on anything.", "never conect it to a computor", "shove it in my work machine for a nosy, I guess?"]
  partial: ["dont trust it"]
  general: ["anything against policy", "You must never do the things with it that would be irresponsible for a member of staff to do."]
  incorrect: ["Never put it into a bin.", "hand it in at recepshun", "Never you should touch with bare hand because of the fingerprints."]
  contradictory: ["Always plug it into a computer.", "I found one last spring actually and I think the decent thing is what I did, pop it in the laptop, have a look through for a CV or something, and email the owner."]
  off_topic: ["car park needs more spaces lol"]
- question: "How do you know that an email asking for a password reset really came from our helpdesk?"
  key: ["Check with the helpdesk using contact details you already know.", "Verify through a separate, trusted channel rather than through the message itself."]
  passage: "Sender names and logos are easily forged. Confirm any such request by calling the number in the staff directory. The helpdesk is open from eight until six."
  correct: ["ring their directory number", "ask em on the usual helpdesk chat not by replying", "I walk downstairs and ask them in person whether they sent it.", "I phone to helpdesk with number from intranet, not number in the mail.", "You can't really tell by looking, they do them so well now. I've got the helpdesk number on a sticker on my monitor from when I joined so I'd just give that a bell and ask if it was them.", "chek with them on a number i allready have", "maybe contact them separately, by a route I know is real?"]
  partial: ["ask someone"]
  general: ["Keep your wits about you.", "u just gotta make sure its genuine"]
  incorrect: ["it has our logo", "If it come between eight and six then is from helpdesk.", "I've had a few of these over the years and what I go by is the spelling, because the fakes are always full of mistakes, so if it reads nicely and uses my first name then it's ours."]
  contradictory: ["Check with the helpdesk using the contact details given in the email.", "just hit reply n ask if its legit"]
  off_topic: []
- question: "What does least privilege mean?"
  key: ["Users shall be granted only the access necessary to perform their duties."]
  passage: "Under least privilege, an account carries no rights beyond what its holder's role calls for. Managers review account lists every quarter."
  correct: ["minimum access needed", "u only get wot u need 4 ur job", "A receptionist can open the visitor book but not the salaries, as her work doesn't call for them.", "Each worker has permission just for his tasks and nothing extra.", "When I moved from accounts to the warehouse they took the ledger off me and I was a bit put out, but that's the idea, you have the systems your job needs and not a single thing more.", "only the acess nessesary for your roll", "no more keys than the job calls for, I think"]
  partial: ["sumthing about limiting access"]
  general: ["Is very important principle of security which all company must follow.", "having the least privilege"]
  incorrect: ["Users shall be granted only the training necessary to perform their duties.", "lists reviewed quarterly", "It's the bottom rung basically, the newest people don't get the perks like a parking space or a company phone until they've been here a while and passed their probation."]
  contradictory: ["give every1 admin in case they need it"]
  off_topic: []
- question: "Why do we keep one backup disconnected from the network?"
  key: ["So ransomware cannot reach it and we can still restore our data.", "An attack on the network cannot destroy an offline copy."]
  passage: "Malicious software encrypts every drive it can see, including attached backups; an isolated copy survives. Tapes are replaced after three years."
  correct: ["ransomware can't touch it", "so if we get hacked theres still a clean copy", "Otherwise the virus would scramble the spare along with the originals.", "Hacker cannot arrive to this copy, so we can recover from it.", "A firm down the road had backups, loads of them, but they were all plugged in and got locked up with everything else the same night. One sitting in a cupboard would have been out of reach and saved them.", "so malwear cant get at it", "keeps it out of the firing line when an attack spreads?"]
  partial: ["cos of viruses"]
  general: ["Belt and braces, it's best practice."]
  incorrect: ["saves electric", "So that tapes can be replace after three years.", "So auditors cannot reach it and we can still edit our data."]
  contradictory: ["An attack on the network destroys an offline copy just as easily.", "Honestly I've never seen the sense in it, the unplugged one is the one most likely to get hit by ransomware as it isn't getting the antivirus updates, so they'd all be safer connected."]
  off_topic: ["wen is the xmas rota out"]
- question: "Sign-in approval prompts keep appearing on your phone, but you are not signing in. What would you do?"
  key: ["Deny the prompts and tell IT security."]
  passage: "An approval request you did not trigger suggests someone else has your password. Reject it and contact IT security. Replacement phones are enrolled through the staff portal."
  correct: ["reject and report", "tap no every time + ring IT", "Knock them all back and give the cyber team a shout.", "I press refuse, after I am calling security of IT.", "This happened to me at two in the morning once and I very nearly said yes just to get some sleep, but you have to keep hitting decline and then let IT know that somebody's trying to get in.", "dont aprove them, tell it secruity", "Say it wasn't me on the app and raise it with IT, I suppose?"]
  partial: ["hit deny", "I will write message to IT security about it."]
  general: ["I take this sort of thing very seriously and always have, so I would stay calm, think it through and deal with it the way we are expected to."]
  incorrect: ["Mute the prompts and tell the phone network.", "enrol a new fone on the portal", "restart my phone"]
  contradictory: ["Approve the prompts and don't tell IT security.", "deny the first few n tell IT, then accept one so it shuts up"]
  off_topic: []
- question: "What happens if you keep putting off security updates on your laptop?"
  key: ["Known weaknesses stay open for attackers to exploit.", "The laptop remains vulnerable to flaws that have already been fixed."]
  passage: "Each patch closes a published security hole, and until it is installed criminals can use that hole. Updates download in the background and usually need one restart."
  correct: ["holes stay unpatched", "hackers can get in thru bugs that shud of been fixed", "You're leaving a broken lock on the door when every burglar in town has heard about it.", "The old weak points is still there and bad people can use them.", "I'm guilty of clicking remind me tomorrow, usually because I've forty tabs open, but all that time the fault they were trying to mend is still sat on my machine and anyone who knows about it can have a go.", "it stays vunerable to known atacks", "I think it's easier to hack because the flaws never get repaired?"]
  partial: ["software gets out of date"]
  general: ["nothing good lol", "Then the updates are delayed and it is not so ideal for company."]
  incorrect: ["Known programs stay open and drain the battery.", "it needs one restart", "From what I've seen they all pile up on the hard drive until there's no room left, and then it starts deleting your oldest documents to make space for them."]
  contradictory: ["Known weaknesses stay closed, so attackers have nothing to exploit."]
  off_topic: []
