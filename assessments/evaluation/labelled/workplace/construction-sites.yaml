# Invented answers, written and labelled by a language model.
- question: "Why must spoil be kept back from the edge of a trench?"
  key: ["Its weight can make the trench wall collapse.", "Loading the edge increases the risk of a cave-in."]
  passage: "Heaped soil presses on the ground beneath it and may bring down the side of an excavation, so tip it well clear. Keep topsoil and subsoil in separate heaps for reinstatement."
  correct: ["sides cave in", "2 heavy, wall cud give way on u", "Because is much kilos pushing the ground and then the hole is falling inside.", "We had a drainage job last spring where the digger driver dumped it all right on the lip, and with all that load sat there the whole side slid in while we were at dinner. That's what you're avoiding.", "The extra load could collapse the trench.", "i think the pressure can make it fall in on itself?", "the wieght can colaps the side"]
  partial: ["its really heavy"]
  general: ["site rules m8", "Spoil always has to go a good distance back from the edge, every decent groundworker knows that and I have done it that way on every job I've been on."]
  incorrect: ["Its colour can make the trench markings hard to see.", "so topsoil and subsoil dont get mixt", "Because lorry must to come and collect it, from far is more easy."]
  contradictory: ["weight on the edge firms the wall up so it cant collapse i think?"]
  off_topic: ["canteen shuts at 2"]
- question: "You notice a guardrail missing from the scaffold you are about to use. What would you do?"
  key: ["Stay off the scaffold and report it to the site manager."]
  passage: "Nobody may go onto an incomplete scaffold, and the site manager must be told of the defect at once. Only the scaffolding contractor may alter or replace components."
  correct: ["keep off, tell manager", "Feet stay on the deck and I give the gaffer a shout.", "I no go up. I say to boss of site there is missing rail.", "wudnt use it n id msg the site mgr", "dont clime it and repot it to the manger", "It would be annoying because we're on price and I'd want to get going, but I would leave my gear at the bottom, not go up, and walk over to the cabin so whoever's running the site knows about it.", "Not use it, and let site management know I guess?"]
  partial: ["stay off it", "I will inform to site manager."]
  general: ["safty first, do the rite thing"]
  incorrect: ["Stay off the phone and report it to the hire shop next month.", "There's normally a few spare tubes lying round the back, and I've watched the scaffolders enough times, so I'd grab a spanner and put a new rail on myself.", "tie rope across"]
  contradictory: ["id tell the site mgr then go up n crack on", "Stay on the scaffold, no need to report it."]
  off_topic: []
- question: "Why do we use water when cutting concrete blocks?"
  key: ["Water suppresses silica dust, which damages the lungs when inhaled.", "It keeps the dust down so people do not breathe it in.", "To stop harmful dust becoming airborne."]
  passage: "Wet cutting traps fine silica at the blade before it can reach anyone's airways. Hearing protection is also required within ten metres of the saw."
  correct: ["stops harmful dust", "Otherwise you get a cloud of powder that ends up in your chest.", "so u dont breathe in the silica", "With water the dust not fly, so is not going in my lung.", "My uncle cut dry for thirty years and now he can't get up the stairs without stopping. The hose turns all that fine stuff into sludge on the floor instead of it floating about for us to inhale.", "keeps the dust down so it dosnt reck your lungs", "is it to damp down the silica so nobody inhales it?"]
  partial: ["something to do with silica i think?"]
  general: ["Because when we cut the block we must always use the water, is correct method."]
  incorrect: ["Water suppresses saw noise, which damages the ears.", "softens the blocks", "The brickie I started with always said a wet block takes the mortar better, so if you soak it while you're cutting you get a much stronger joint once it's in the wall."]
  contradictory: ["water does nowt for the dust and its harmless 2 breathe anyway"]
  off_topic: []
- question: "What makes a work area count as a confined space?"
  key: ["It is largely enclosed and has a foreseeable serious hazard such as gas or lack of oxygen."]
  passage: "Size does not decide the matter: a confined space is any mostly closed-in place where fumes, bad air, flooding or a similar grave danger can be expected. Entry permits last one shift."
  correct: ["enclosed plus gas risk", "Walled in on most sides, and the air in there could kill you.", "mostly closd in and you cud sufocate or get gassed", "Place is almost all closed and can be big danger inside, example no oxygen.", "I used to think it just meant cramped but even a huge tank counts, because you're shut in with hardly any openings and there's a real chance of something like fumes building up and knocking you out.", "like a manhole, boxed in n might b full of sewer gas", "I think substantially enclosed, with a serious risk like low oxygen?"]
  partial: ["its enclosed", "Is when maybe there is gas."]
  general: ["It counts as one when it ticks all the boxes for being a confined space, simple as that."]
  incorrect: ["It is largely enclosed and has a minor nuisance such as poor phone signal.", "under 2m high i think?", "anywere you work for a hole shift"]
  contradictory: ["Gas and oxygen don't come into it, and nor does being enclosed. I asked about this on my last job and it's just any place where the floor is a bit cluttered."]
  off_topic: []
- question: "What must you never do while a crane is lifting?"
  key: ["Never stand or walk under the suspended load.", "Personnel shall not pass beneath a raised load."]
  passage: "The ground below anything hanging from the hook must be kept clear of people. Signals to the operator are given by the appointed signaller, who wears an orange helmet."
  correct: ["go underneath it", "Put yourself where it would land on your head if the chains let go.", "dnt walk below the load", "Never I stay under the thing what is hanging.", "It's tempting when the cabin is straight across and they're swinging packs of bricks over all morning, but you go the long way round, because the one thing you can't do is cut through beneath them.", "stand undaneath wot its lifting", "be under the load, i think"]
  partial: ["Stand in the wrong place."]
  general: ["anything daft", "Never do the dangerous things when crane is working, must respect always the safety."]
  incorrect: ["Never stand or walk under the site office canopy.", "ware an orange helmit", "Somebody told me on my first week that you mustn't have a drink or eat your sandwiches while a lift is on, because it looks bad to the client, so I'd say that."]
  contradictory: ["ur fine walking under the load if ur quick"]
  off_topic: ["My parking pass is not working since Monday."]
- question: "What does a red tag on a ladder mean?"
  key: ["The ladder has failed inspection and must not be used."]
  passage: "Ladders found defective at the weekly check are given a red tag and withdrawn from service. A green tag shows the date of the last satisfactory check."
  correct: ["faulty, don't use", "They checked it, it's knackered, hands off.", "faild its check so you cant use it", "This ladder not pass the control, is forbidden for climb.", "I saw one on the steps by the stores last week and had to go hunting for another set, because it means whoever looks them over found something wrong and nobody's allowed on them.", "think it means its defective and out of service?", "didnt pass inspection, no1 goes on it"]
  partial: ["its been inspected"]
  general: ["The tag is there to tell you what you need to know, and red has its own particular meaning, so it's always worth paying attention to tags when you're out on site."]
  incorrect: ["The ladder belongs to the electricians and must not be sold.", "shows date of last good check i think?", "Is ladder special for the fire."]
  contradictory: ["The ladder has passed inspection and may be used.", "failed but ok 4 quick jobs"]
  off_topic: []
- question: "What is the difference between fall restraint and fall arrest?"
  key: ["Restraint stops you reaching the edge; arrest catches you after you fall.", "Restraint prevents a fall, whereas arrest stops one already in progress."]
  passage: "A restraint lanyard is too short to let the wearer get to a drop. An arrest system allows a fall to begin and then halts it. Both need a recorded examination every six months."
  correct: ["restraint prevents, arrest catches", "First one's a dog lead so you can't get near the drop, second one saves your bacon once you've gone over.", "With restraint I cannot arrive to edge. With arrest I fall but it hold me in the air.", "restraint = u cant fall, arrest = u can but dont hit the floor", "restrant keeps you from the edje, arest stops you mid fall", "The harness looks the same which confused me for ages, but on the flat roof we had restraint and I physically couldn't get to the side, while on the steel it was arrest, where you could come off and be left dangling.", "I think arrest catches a fall and restraint means it never starts?"]
  partial: ["arrest catches u"]
  general: ["They is two different system, each one have own purpose."]
  incorrect: ["Arrest stops you reaching the edge; restraint catches you after you fall.", "only arest needs examining evry six months", "I've worn both over the years and as far as I could ever tell it goes by body weight, so the lighter lads get the restraint and anyone over sixteen stone gets the arrest."]
  contradictory: ["no difference"]
  off_topic: []
- question: "While digging you uncover a cable that is not on the drawings. What would you do?"
  key: ["Stop digging and tell the supervisor."]
  passage: "Excavation must cease when an unrecorded service is exposed, and the supervisor is to be informed. Known services are marked on the surface with spray paint before work starts."
  correct: ["stop, tell supervisor", "Down tools and fetch the foreman.", "I not dig more and I call my chief for come look.", "stop diging and tell the superviser", "shovel down n ring my supervisor asap", "Drawings are wrong half the time so it wouldn't shock me. It might well be an old dead one but you can't know, so that's me finished in that hole until I've found the supervisor and shown him.", "Probably halt the dig and report it to whoever's in charge?"]
  partial: ["I had this on a job by the bypass, big black thing about a foot down, gave me a proper fright. You stop digging there and then, that's what you do.", "tell supervisor"]
  general: ["follow the procedure 4 that i think?"]
  incorrect: ["Stop digging and tug the cable to see where it goes.", "sprey paint it and fill it back in", "I cut small piece for see if have electric."]
  contradictory: ["Give the supervisor a bell and keep ploughing on with the digger."]
  off_topic: ["need bigger boots"]
- question: "Why must everyone sign in and out at the site gate?"
  key: ["So everyone can be accounted for in an emergency.", "The register is used for the roll call after an evacuation."]
  passage: "If the site is evacuated, the marshal uses the gate log to establish whether anyone is still inside. Hours for pay are taken from timesheets, which are due on Fridays."
  correct: ["fire roll call", "Otherwise firefighters could be searching a burning building for a bloke who went home at two.", "so they no whos missing if theres an emergancy", "If alarm is ringing they can count us and see who is not come out.", "so if we evacuate they kno if any1s still in there", "It feels like a faff when you're only nipping to the van, but when we had the gas leak they stood at the muster point reading off that list, and it's how they knew we'd all got out.", "for a head count in an emergency maybe?"]
  partial: ["for emergencys"]
  general: ["Everybody must to sign when come and when go, is the rule of company.", "its policy"]
  incorrect: ["So everyone can be charged for parking.", "Main contractor doesn't trust anybody, so they go through that book at the end of the week and work out your pay from it, and they'll dock you if you're ten minutes short.", "2 order enuf lunches"]
  contradictory: ["Nothing to do with emergencies, nobody uses it for a roll call."]
  off_topic: []
