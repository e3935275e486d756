# Invented answers, written and labelled by a language model.
- question: "Give two reasons for holding regular one-to-ones."
  keys: [["Problems are picked up early", "staff can raise concerns before they grow"], ["To plan the person's development", "to discuss training and career goals"]]
  passage: "A standing private meeting brings difficulties to light while they are still small. It is also the place to agree what someone wants to learn and where they hope to go next."
  both: ["catch issues early, career planning", "Nip stuff in the bud and talk about what courses they want.", "Worker can tell the trouble before is big. Also we make plan for him grow in the job.", "You hear about the niggle with the rota in week one instead of in a resignation letter, and you get time to work out what skills they need if they're after a supervisor post next year"]
  first: ["so things dont fester", "You find out somone is strugling before it turns into a crisis.", "People won't say what's bugging them in front of the whole office, so this way it comes out while it's still a small thing you can fix"]
  second: ["To map out their next step and the training to get there.", "development goals", "chat abt where they wanna be in 2 yrs n how to get em there"]
  neither: ["To plan the early shifts and pick up the post.", "HR counts them", "For show who is the boss and tell what other colleagues is doing"]
- question: "How should you give someone critical feedback? Give two points."
  keys: [["Do it in private"], ["Use specific examples", "describe exactly what they did"]]
  passage: "Choose somewhere that colleagues cannot overhear. Refer to actual incidents rather than making general remarks about the person."
  both: ["privately, with examples", "Take them to one side. Point to the actual thing that happened, not just you're sloppy.", "in room with only us two and I say exact situation what was wrong", "I'd never do it on the shop floor, I'd find an empty office and say something like on Tuesday the report went out with last month's figures, so they know precisely what I'm on about"]
  first: ["not infront of the others", "Behind a closed door and in a calm voice.", "Nobody likes being shown up, so wait till you can get them on their own, maybe go for a walk round the block where the rest can't listen in"]
  second: ["give concrete instances", "Name the dates and what they did, eg 20 mins late Monday and Thursday.", "b specific, real cases not vague moaning"]
  neither: ["Make an example of them and bring up their private life.", "firm but fair", "i am save it all for the yearly apraisal and start with a joke"]
- question: "Why should a manager delegate?"
  keys: [["It frees the manager's time for other work"], ["It builds team members' skills", "staff learn and grow"]]
  passage: "Handing tasks over leaves you room for the things only you can do. Those who take them on gain experience and ability."
  both: ["saves my time, upskills them", "Gets stuff off my plate and they learn something new.", "I have more hours for important things. The team become more capable.", "When I gave the stock order to my deputy I got my Friday mornings back for planning, and she's picked up the whole purchasing side now which she'd never have done otherwise"]
  first: ["so ur free for the bigger stuff", "There are only so many hours in the day and if you do every little job yourself you never get round to the budget or anything else", "lightens own workload"]
  second: ["People get better by having a go at harder jobs.", "develops the staff", "it give to employee chance for lern new abilitys"]
  neither: ["someone else gets the blame", "It gives the team more free time and shows off the manager's skills.", "Thats just what good leaders do, theres no I in team"]
- question: "What two things do you cover in a return-to-work meeting after sickness?"
  keys: [["Check they are well enough to work"], ["Ask whether they need any adjustments or support"]]
  passage: "Begin by confirming that the employee has recovered sufficiently to be back. Then explore any changes to duties, hours or equipment that would help them."
  both: ["fit to work? adjustments needed?", "Are they properly better, and is there anything we can do to make it easier.", "I ask if he is healthy now for the job. Then if he need lighter task or less hours.", "Mostly I want to be sure they haven't dragged themselves in while still poorly, and then we talk about whether a different chair or shorter days for a bit would help them settle back"]
  first: ["make sure there recoverd", "Confirm that they're up to being back, then catch them up on the news.", "r they actually ok to be here or still ill"]
  second: ["offer support, phased hours", "If it was a bad back, for instance, I'd ask whether they want taking off lifting for a couple of weeks or need anything else changing", "See what help they need from us and note the dates they were off."]
  neither: ["Check their work is good enough and adjust their pay.", "warning and missed emails", "i tell to them how much difficult it was for team when they was absent"]
- question: "Give two reasons to ask every interview candidate the same questions."
  keys: [["It is fair and reduces bias", "it avoids discrimination"], ["It makes answers easy to compare"]]
  passage: "A fixed set of questions gives each applicant an equal chance and keeps personal prejudice out. It also lets the panel set responses side by side when scoring."
  both: ["fairness and comparability", "Level playing field, and you can line up what they each said to see who did best.", "Nobody is discriminate. Also is more simple put one answer against other.", "Otherwise you end up giving the easy ones to the bloke you happen to like, and at the end of the day when you've seen six people you can weigh them up like for like"]
  first: ["no favouritism", "So evryone gets an equal shot whatever there age or background.", "It saves on prep, and it keeps your own prejudices from creeping in."]
  second: ["apples with apples when scoring", "If one talked about budgets and another about their hobbies you've no way of ranking them, whereas this way you just read across the sheet and see whose was stronger", "easier 2 compare em after"]
  neither: ["It makes the questions easy to answer and reduces nerves.", "quicker to print", "because HR is give us the list and is always done like this"]
- question: "What do you do first when two team members fall out?"
  keys: [["Hear each person's side separately"], ["Bring them together to agree a way forward", "hold a joint meeting to find a solution"]]
  passage: "Speak to each colleague alone so that you understand both accounts. Afterwards, sit down with the pair and settle how they will work with one another."
  both: ["listen individually, then mediate jointly", "Get each one's story on their own. Then both round a table to thrash it out.", "first I speak with one, after with other, then all three we meet for find solution", "I'd take one for a coffee and let her get it off her chest, do the same with the other, and when they've cooled off have them in the same room to decide what changes from now on"]
  first: ["get both versions, one at a time", "Talk to them seperatly and write down what each says happend.", "I'd have a quiet word with each of them alone, because there's always two sides and the one who complains first isn't necessarily in the right"]
  second: ["Sit the pair of them down together until they've agreed how to get on.", "joint meeting, find compromise", "get em both in a room 2 sort it out"]
  neither: ["Separate them for good and take the senior person's side.", "let it blow over", "I remind to all team by email that we are one family and respect is important"]
- question: "Why do you keep written notes of performance conversations?"
  keys: [["They are evidence if there is a later dispute or formal action"], ["They remind both people what actions were agreed"]]
  passage: "Should the matter reach a disciplinary hearing or tribunal, your notes show what took place. Day to day, they keep you and the employee from forgetting who promised to do what."
  both: ["paper trail for disputes, reminder of actions", "Covers you if it goes to tribunal, and neither of you forgets the next steps.", "Is proof if later come disciplinary. Also we both remember what we decide to do.", "A month on nobody can recall who was meant to book the course so it's handy to look back, and if it all goes sour and they claim they were never warned you have it in black and white"]
  first: ["proof if they appeal", "HR will want evidance if it ever gets to a dismisal.", "I had someone raise a grievance saying I'd never mentioned his lateness and the only thing that saved me was having the three dates written down"]
  second: ["So we can both check what we said we'd do.", "jogs memory on agreed steps", "so me n them dont forget the to-dos we settled on"]
  neither: ["They make the conversation more formal and remind people who is in charge.", "shows you look busy", "for share with rest of team and practise my writing"]
