# Invented answers, written and labelled by a language model.
- question: "Why do we ask every candidate for a role the same core questions?"
  key: ["So that candidates can be compared fairly.", "It lets us judge everyone on the same basis and reduces bias."]
  passage: "A fixed set of questions gives each applicant an equal chance and makes scores comparable. Interviews should last no more than an hour."
  correct: ["level playing field", "so u can compare em like 4 like", "Otherwise one person gets easy ones, another gets grilled, and the scores mean nothing.", "For measure all persons with same ruler, without favourite.", "I used to just have a chat and see where it went, and looking back I always ended up hiring whoever liked football. With a set list they all get the same shot and you can put the answers side by side.", "fair comparrison, less bias", "so nobody gets an advantage when we weigh them up?"]
  partial: ["for consistancy"]
  general: ["HR says so", "Interviewing is a very important responsibility and asking the same core questions is what a professional organisation such as ours does every single time."]
  incorrect: ["So that candidates can be processed quickly.", "keeps it under an hr", "So they can tell questions to their friends for prepare."]
  contradictory: ["So we can tilt it towards the one we already want."]
  off_topic: ["room 4 is freezing"]
- question: "You are on an interview panel and see that your cousin has applied. What would you do?"
  key: ["Declare the relationship to HR and withdraw from the selection."]
  passage: "Panel members with a personal tie to an applicant must disclose it to HR and take no further part in that appointment. Relatives of staff remain welcome to apply."
  correct: ["tell HR, step down", "let hr kno we're related n come off the panel", "Come clean to personnel about the family link and sit this one out.", "I inform HR he is my family and other person must replace me.", "We're not even close, I see her at weddings and that's about it, but it would look terrible, so I'd email HR to say who she is to me and ask them to find someone else to do the choosing.", "declair it to HR and withdrawl from the pannel", "flag it with HR and recuse myself, I think?"]
  partial: ["tell hr", "I would quietly swap with a colleague so that I'm not one of the people deciding."]
  general: ["Always I behave with integrity in such situation."]
  incorrect: ["Declare the vacancy to be closed and restart the selection.", "bin there application", "I'd give him a ring that evening and explain, nicely, that family of staff aren't allowed to work here, and that he'll need to pull out before anyone notices."]
  contradictory: ["Tell HR, step back, then rejoin for the final vote.", "keep shtum n stay on"]
  off_topic: []
- question: "What is the difference between direct and indirect discrimination?"
  key: ["Direct is worse treatment because of a protected characteristic; indirect is a general rule that disadvantages a protected group."]
  passage: "Treating someone less favourably on grounds such as race or sex is direct discrimination. It is indirect where a requirement applied to all falls harder on one such group without justification. Complaints of either go to HR."
  correct: ["targeting someone's race/sex vs neutral rule hitting one group harder", "direct = treated worse cos ur eg gay, indirect = same rule 4 all but it hits ur group harder", "Refusing to hire women is direct. Requiring everyone to be six feet tall, which shuts out most women, is indirect.", "Direct, they treat you bad for your religion or age. Indirect, rule is equal for everybody but more difficult for one religion or age.", "The first is the obvious one, you don't get the job because of your colour. The second took me a while, it's when there's a policy for the whole workforce that looks innocent but works out worse for, say, disabled people.", "direct is singeling you out for a protected trait, indirect is a blanket polisy that puts such a group at a disadvantige", "picked on for your sex or race, versus a one-size rule that lands harder on people of your sex or race?"]
  partial: ["direct is being treated worse for ur race or sex"]
  general: ["Both are unacceptable and have no place here.", "ones direct ones not"]
  incorrect: ["spoken vs written", "Direct is worse treatment by a manager; indirect is worse treatment by a customer.", "As I understand it direct is when they say it to your face, and indirect is when it's going on behind your back in the canteen and you only hear about it later from a friend."]
  contradictory: ["Indirect is bad treatment because of your race, direct is rule for everybody which hurts one group."]
  off_topic: []
- question: "What must you never ask a candidate about their family plans?"
  key: ["Whether they are pregnant or intend to have children.", "Never ask about pregnancy or plans to start a family."]
  passage: "Questions on current or future parenthood are forbidden at every stage of recruitment. You may ask all applicants whether they can work the advertised hours."
  correct: ["if they want kids", "r u pregnant or plannin 2 be", "Anything like 'so, thinking of babies any time soon?'", "If she is waiting a baby or will want one in future.", "I was asked it myself years ago, just married, and the man looked at my ring and said would I be needing maternity leave before long. That's the one you can't ask, whether children are on the way or on the cards.", "weather there expecting or going to have childern", "whether there's a bun in the oven or one planned, I think"]
  partial: ["personal home life stuff"]
  general: ["Anything inappropriate.", "the questions ur not allowed 2 ask"]
  incorrect: ["Whether they are qualified or intend to have training.", "can they work the hours", "Never ask if they has a car for come to the office."]
  contradictory: ["I think it's only sensible to ask if they're planning children, we're a small team and I need to know about cover, so I do bring it up near the end."]
  off_topic: ["payslips r late again"]
- question: "What makes behaviour count as harassment under our code?"
  key: ["It is unwanted conduct that humiliates or intimidates the person on the receiving end."]
  passage: "Harassment is unwelcome behaviour whose effect is to degrade or frighten someone, whatever was intended. Reasonable feedback on performance is not harassment."
  correct: ["unwelcome and degrading", "they dont want it n it makes em feel small or scared", "Jokes about my accent that I never invited and that leave me ashamed to speak would be it.", "Person does not want this and feels fear or shame from it.", "People always say it was only banter, and maybe they meant it that way, but that isn't the test. If the other person didn't want it and it leaves them belittled or dreading coming in, then it counts.", "unwonted behavour that humilliates someone", "when it's not welcome and makes them feel threatened?"]
  partial: ["its unwanted"]
  general: ["When it crosses the line.", "If the code is saying it is harassment then it count."]
  incorrect: ["any performance feedback", "It is unpaid work that bores or tires the person on the receiving end.", "I believe it's a numbers thing, it has to have happened three times and there has to be a witness for each one, and once you've got that it's officially harassment."]
  contradictory: ["dont matter if they feel humiliated, if u meant it as a joke it never counts"]
  off_topic: []
- question: "Why should you write your interview notes during or straight after the interview?"
  key: ["So the record is accurate before memory fades.", "Recall becomes unreliable if you wait."]
  passage: "Details blur within hours, particularly after several interviews, so record the evidence at once. Notes are stored by HR for six months."
  correct: ["before you forget", "cos by 5pm u cant remember who said wot", "Otherwise the third candidate's answers end up credited to the fourth.", "Because it is still fresh in the head and so more exact.", "I did six in a day once and left the writing up until the weekend, and I sat there with the forms and honestly they had all merged into one person in a blue shirt. Never again.", "memmory fades so there more acurate", "my brain's a sieve, so it'd come out wrong later?"]
  partial: ["so theres a record"]
  general: ["No time like the present."]
  incorrect: ["So the room is available before lunch starts.", "HR keeps them 6 mnths", "For candidate can see I am busy and important person."]
  contradictory: ["Recall becomes more reliable if you wait.", "better left a week, u remember more"]
  off_topic: []
- question: "A colleague tells you that their manager is bullying them. What would you do?"
  key: ["Listen supportively and point them to HR or the confidential helpline."]
  passage: "Hear the person out without judgement, and make sure they know they can approach HR or the confidential line. Formal investigations are conducted only by trained staff."
  correct: ["listen, signpost HR", "hear em out n give em the helpline no.", "Lend a sympathetic ear and steer them towards personnel.", "I listen with kindness and I say she can go to HR.", "I'd put the kettle on and find somewhere quiet and just let them talk for as long as they needed, and when they were done I'd mention there's that confidential number on the back of our passes they could ring.", "lissen and be suportive then sugest HR", "take it seriously, let them talk, and maybe tell them about the helpline?"]
  partial: ["be a shoulder to cry on", "I give to him number of helpline."]
  general: ["Bullying is something I feel very strongly about and I always have, there's no room for it in a modern workplace, so I would certainly do whatever was right."]
  incorrect: ["Listen briefly and point them to job adverts at other firms.", "investigate it myself", "id go n have it out with the manager in front of every1"]
  contradictory: ["Tell them to toughen up and stay away from HR."]
  off_topic: ["Can I carry over three days of leave?"]
- question: "What does retaliation mean in our speak-up policy?"
  key: ["Treating someone badly because they raised a concern.", "Any detriment imposed on an employee for having made a report."]
  passage: "Nobody may be penalised, sidelined or dismissed as a result of speaking up. Reports can be made anonymously and are acknowledged within two days."
  correct: ["punishing whistleblowers", "gettin back at sum1 for reportin", "Giving a person all the worst shifts because she complained.", "When worker tell about problem and boss make him suffer for this.", "There was a chap at my old firm who flagged the dodgy expenses and all of a sudden he wasn't invited to meetings and his promotion vanished. That's what it is, being made to pay for opening your mouth.", "treeting someone worse becuase they spoke up", "shooting the messenger, sort of, like payback for a complaint?"]
  partial: ["being nasty to a coworker"]
  general: ["It is when somebody retaliates.", "summat the policy bans"]
  incorrect: ["Treating someone badly because they arrived late.", "reporting anonymously", "It's your right of reply, I think, so if somebody has put in a complaint about you then you get a meeting where you can give your own side of the story."]
  contradictory: ["It mean to reward and protect the person because he raised concern."]
  off_topic: []
- question: "What happens if a new hire cannot show their right to work by the start date?"
  key: ["They cannot start until it has been verified."]
  passage: "Employment must not begin before right-to-work evidence has been seen and checked. References, by contrast, may follow during the first month."
  correct: ["start is postponed", "no proof no start", "Their first day gets pushed back until we've seen the documents.", "He must wait and not work until papers are checked.", "We had this with a girl whose passport was away being renewed, and we were desperately short that week, but there's no way round it, she had to stay at home until she could bring proof in.", "they cant begin till its verifyed", "I think they're benched until the paperwork checks out?"]
  partial: ["HR chases the documents"]
  general: ["There are procedures for that and we follow them to the letter."]
  incorrect: ["They cannot park until it has been verified.", "we fine them", "We take extra referance insted."]
  contradictory: ["They can start before it has been verified.", "It's not a big drama, you get them going on the Monday as planned, because the work won't do itself, and they bring it in some time during the first month."]
  off_topic: []
