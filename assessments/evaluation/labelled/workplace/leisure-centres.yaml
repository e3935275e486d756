# Invented answers, written and labelled by a language model.
- question: "Why do lifeguards change position every twenty minutes?"
  key: ["To keep them alert", "Concentration fades when watching the same area for too long"]
  passage: "Attention drops during a long spell in one place, so guards rotate three times an hour. The outgoing guard hands over the radio and torpedo buoy."
  correct: ["stay sharp", "u zone out staring at the same bit of water", "Because the brain become sleepy and you not notice things.", "Fresh pair of eyes, stops you going off with the fairies.", "so we dont loose consentration", "It's warm in there and early lanes is the same six people going up and down, and I'll be honest, after a while in the high chair I'm thinking about my tea. Getting up and moving round snaps you back into it.", "helps with focus maybe?"]
  partial: ["its a long time in one spot"]
  general: ["Rotation is part of the normal operating procedure and every well run pool does it, so when the twenty minutes are up we move.", "thats the rota"]
  incorrect: ["To keep them dry", "so the radio gets handed ova", "For the customers can see we have many staff."]
  contradictory: ["u actually concentrate better the longer u stay in one spot"]
  off_topic: []
- question: "You notice a frayed cable on a weights machine. What would you do?"
  key: ["Take the machine out of use and report it to the duty manager"]
  passage: "Defective equipment is signed off so nobody can train on it, and the duty manager is informed. Guide rods are oiled every Monday."
  correct: ["close it, tell DM", "stick an out of order sign on n let the duty mgr know", "I block the machine so nobody use and I say to manager.", "Stop anyone using it and report it to the duty manager.", "tape it of and tell the manger", "The lat pulldown went like that in January, right in the rush, and I had a queue of lads moaning. I still took the pin out and cordoned it off, then went and found whoever was managing that shift to show them.", "put it out of action and flag it to the boss?"]
  partial: ["sign on it so no1 uses it", "Tell the duty manager."]
  general: ["Members pay good money and deserve equipment in top condition, so I would be proactive and take the appropriate action."]
  incorrect: ["Take the machine down a weight and recommend it to beginners", "oil it monday", "I cut the small wires with scissor so is looking smooth again."]
  contradictory: ["tell the DM n put a sign on, then take it off so ppl can keep using it"]
  off_topic: ["whens the xmas do"]
- question: "Why must the pool be closed if the water is too cloudy to see the bottom?"
  key: ["Lifeguards could miss a swimmer in trouble under the water", "A submerged casualty would not be seen"]
  passage: "If the floor of the deep end is not visible, a person who has sunk could go unnoticed, and bathing must stop. Cloudiness often means the filters need backwashing."
  correct: ["hides a drowning person", "sum1 cud b lying down there n wed never know", "If child go under, we cannot see him for rescue.", "You wouldn't spot a casualty on the pool floor.", "cant see if somone has sunk", "Customers think we're being precious because it only looks a bit milky from the side, but drop the training manikin in the deep end on a day like that and it vanishes. Now imagine that's somebody's kid.", "because we might miss a body underwater?"]
  partial: ["bad visability"]
  general: ["Cloudy water is not acceptable so the pool must to be closed.", "safety 1st"]
  incorrect: ["Swimmers could miss a locker key dropped under the water", "filters need backwashing", "It's the swimwear, whatever makes it go cloudy bleaches people's costumes and we ended up paying out for about a dozen of them last summer."]
  contradictory: ["guards can still see anyone under there fine so no need to shut"]
  off_topic: []
- question: "What does three blasts of the whistle mean?"
  key: ["A lifeguard is about to take emergency action"]
  passage: "Three blasts announce that a guard is going to a rescue or other emergency. One blast attracts a bather's attention and two call another member of staff."
  correct: ["guard starting a rescue", "one of us is goin in after sum1", "Colleague is going now for the emergency.", "A lifeguard is responding to an emergency.", "lifegard is taking emergancy action", "That's the one that makes your stomach drop. I've only heard it for real twice, and both times it meant the person on the deep end was off the chair and on their way to pull somebody out.", "somebody on the team is about to do a save, i think?"]
  partial: ["somethings up in the pool"]
  general: ["It's one of the whistle signals we use to communicate, and all poolside staff need to know them off by heart before they start.", "its a signel"]
  incorrect: ["A lifeguard is about to take a meal break", "getting a bathers attention", "It mean the wave machine will start soon."]
  contradictory: ["all clear, no emergency"]
  off_topic: []
- question: "What must you never do when you are the only lifeguard watching swimmers?"
  key: ["Never leave the poolside unattended", "Do not leave your post until someone relieves you"]
  passage: "While anyone is in the water, a lone guard remains on poolside until a replacement takes over. Drinking water in a plastic bottle is permitted."
  correct: ["walk off", "go anywhere b4 ur cover turns up", "Leave the pool with nobody guarding it.", "I can't go out from there, also not for toilet, until other guard come.", "abandone your post", "Reception will ring through asking you to just pop and unjam a locker, it'll only take a second, and you have to tell them no, because as long as there are people in the water you don't step out of that hall.", "nip out and leave them to it?"]
  partial: ["do other jobs"]
  general: ["let ur standards slip", "It is big responsibility when alone so never do the wrong thing."]
  incorrect: ["Never leave the lane ropes untied", "drink water", "You mustn't use your whistle when you're on your own, since there are no other guards to hear it and it only annoys the regulars."]
  contradictory: ["fine 2 pop out for 5 mins if theyre all good swimmers"]
  off_topic: []
- question: "What is the difference between the Normal Operating Procedure and the Emergency Action Plan?"
  key: ["The first covers everyday running; the second says what to do when an incident happens"]
  passage: "The NOP describes routine daily operation of the centre and the EAP sets out our response to emergencies. Both are kept at reception and reviewed annually."
  correct: ["daily routine versus crisis", "nop = day 2 day stuff, eap = what u do when it all goes wrong", "One is how we work in usual day, other is the steps if accident or fire come.", "The NOP is for routine running and the EAP tells you how to respond to an incident.", "NOP is buisness as usual, EAP is for wen it hits the fan", "They're both in the red folder and I had to read them for my induction. The first is your bread and butter, bather numbers and opening up and so on, and the second is who does what if there's a drowning or a gas leak.", "i think ones for a regular shift and ones for when something bad happens?"]
  partial: ["eap is for fires n rescues"]
  general: ["They are two separate documents with two separate purposes, and it's really important that all of us have read and signed both."]
  incorrect: ["The first covers the gym; the second says what to do in the pool", "only one's reviewed annually", "Normal is for the staffs and the Plan is for the customers."]
  contradictory: ["eap is the everyday one n nop is for incidents"]
  off_topic: ["Vending machine is eat my two pounds again."]
- question: "How do you know a new member is medically ready to start using the gym?"
  key: ["Their completed health questionnaire shows no concerns", "They have filled in the PAR-Q and nothing is flagged"]
  passage: "New members may train once their health screening form comes back clear. They also have a photograph taken for their membership card."
  correct: ["clear PAR-Q", "they did the health form n no red flags", "He answer the medical questions and all is no problem.", "Their screening questionnaire is complete with nothing of concern.", "helth questionair came back fine", "You can't go by looks, I've had marathon types with heart trouble. I sit them down with the sheet that asks about chest pain and dizziness and tablets, and if it's no all the way down they're good to go.", "if nothing comes up on the parq?"]
  partial: ["theres a form", "We give them the questionnaire."]
  general: ["u make sure there fit to train first"]
  incorrect: ["Their completed direct debit form shows no errors", "photo on card", "I watch how they come up the stairs from reception, and if they're not puffing by the top and have decent trainers on, that tells me all I need."]
  contradictory: ["When questionnaire show many health problems, then he is ready."]
  off_topic: []
- question: "A customer in the sauna says they feel dizzy and sick. What do you do?"
  key: ["Help them out to a cool place and call a first aider"]
  passage: "Anyone overcome by heat is assisted to a cooler area and seen by a first aider. Sauna temperatures are logged hourly."
  correct: ["somewhere cool, first aider", "get em out of the heat n radio 4 first aid", "I take him outside where is fresh and call the first aid colleague.", "Help them to a cooler area and send for a first aider.", "walk them out to cool of and get a frist aider", "We get this with people who go straight in after spin without drinking anything. I'd give them my arm, sit them on the bench by the door where there's a breeze, and shout up for whoever's on first aid to come and look them over.", "bring them into the cool and fetch first aid, i think"]
  partial: ["get them out"]
  general: ["look after them", "Customer wellbeing always comes first here, so I'd be calm and reassuring and make sure it was handled properly."]
  incorrect: ["Help them over to the steam room and call a cleaner", "log the temprature", "I put more water on the stones, the vapour is good for this."]
  contradictory: ["tell em stay in n sweat it out, no need for first aid"]
  off_topic: []
- question: "What happens if the chlorine level in the pool drops too low?"
  key: ["Germs survive in the water and can make swimmers ill"]
  passage: "Without enough disinfectant, bacteria multiply and bathers may pick up infections. Too much chlorine bleaches costumes and irritates skin."
  correct: ["bacteria infect swimmers", "bugs dont get killed n ppl catch stuff", "The microbes stay alive and people can take disease.", "Germs build up and bathers can get sick.", "bactirea grows and you get ear infecktions and that", "Think what two hundred schoolkids bring in with them on a Tuesday. Normally that all gets zapped, but if the dosing pump's packed up it just breeds in the warm, and next thing half the swimming club is off with the runs.", "it turns into germ soup and people get poorly?"]
  partial: ["water gets less clean"]
  general: ["Then the level is not correct and is out from the range.", "causes problems"]
  incorrect: ["Minerals settle in the water and can make tiles rough", "bleaches cossies", "The water loses its buoyancy, so the little ones find it harder to float, the swim teachers always notice it before we do."]
  contradictory: ["less chlorine = less germs so its healthier"]
  off_topic: ["I was wondering whether the staff discount covers my partner for badminton as well or only me."]
