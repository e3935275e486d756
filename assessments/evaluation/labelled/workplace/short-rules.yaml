# Invented answers, written and labelled by a language model.
- question: What should you do with your screen when you leave your desk?
  key: Lock the screen
  correct: [Lock it, "I always lock my computer, even for a minute", make sure it's locked, Press the shortcut to lock the PC]
  contradictory: [Leave it unlocked, "You don't need to lock it", Keep it open so colleagues can use it]
  incorrect: [Clean it, Turn the brightness down, Lock the door, Screens are expensive]
- question: What is the rule about sharing passwords?
  key: Never share your password with anyone
  correct: [Don't tell it to anybody, You must keep your password to yourself, "Nobody else should ever be given it, not even IT", Sharing passwords is forbidden, You can't share them]
  contradictory: [Share it with your manager only, You can share it with people you trust, Always share your password, It's fine to share passwords]
  incorrect: [Passwords must be long, Change it every month, Passwords are important, There is a rule about it]
- question: What do you do if you find a spill in an aisle?
  key: Put out a warning sign and clean it up at once
  correct: [Place a wet floor sign and mop it straight away, "Sign first, then wipe it up immediately", I'd warn people with the yellow sign and clean it right away]
  contradictory: [Leave it for the night cleaners, Walk past and clean it at the end of the shift]
  incorrect: [Put out a sign, Be careful, Spills are slippery, Write down what was spilled]
- question: Why are visitors signed in at reception?
  key: So that we know who is in the building in an emergency
  correct: [If there's a fire we need to know who is inside, For the roll call if we have to evacuate, so everyone on site can be accounted for when something goes wrong]
  contradictory: [It isn't of any use in an emergency]
  incorrect: [So they feel welcome, To count visitors for the annual report, Because reception is by the door, Emergencies can happen, So they get a parking space]
- question: Why is the oldest stock placed at the front?
  key: So that it is sold before it expires
  correct: [It gets bought first and doesn't go out of date, to sell it before its use-by date, Otherwise the old stuff would expire on the shelf]
  contradictory: [So the newest stock sells first, So that it expires before it is sold]
  incorrect: [It looks tidier, Old stock goes at the front, There's more room there, To hide the damaged ones]
- question: Why do two people count the cash?
  key: A second person catches mistakes and deters theft
  correct: [Errors get spotted and nobody is tempted to steal, "It makes stealing harder, and the other one notices if you miscount", to prevent theft and counting errors]
  contradictory: [It makes theft easier and causes mistakes]
  incorrect: [It is quicker with two, Cash is heavy, So nobody gets lonely, To train new staff]
- question: What should you do with a suspicious email?
  key: Report it to IT without clicking any links
  correct: [Don't click anything and forward it to the IT team, "Leave the links alone, tell IT", flag it to IT support and don't open the links]
  contradictory: [Click the link to see if it is real and then tell IT, Open the links and don't bother IT]
  incorrect: [Delete it, Reply and ask who they are, Emails can be dangerous, Show it to a friend]
- question: Why do nurses wash their hands between patients?
  key: To avoid spreading infection from one patient to another
  correct: [So germs aren't passed on to the next person, stops cross-infection, They could carry bacteria between people otherwise, to prevent disease spreading]
  contradictory: [It spreads infection between patients, Washing makes no difference to infections]
  incorrect: [To keep their skin soft, Because there is a sink in each room, Patients have infections, It is on the checklist]
- question: Why must the fire door stay closed?
  key: It stops smoke and flames from spreading
  correct: [It holds back the fire and smoke, keeps a blaze contained in one area, An open door would let smoke and fire through]
  contradictory: [It helps the smoke spread, Closing it lets the flames through]
  incorrect: [To keep the heating in, For privacy, Fire is hot, So that thieves can't get in, Because it is a fire door]
- question: How should you respond to an angry customer?
  key: Stay calm and listen without interrupting
  correct: [Keep your cool and let them finish, "Remain calm, hear them out", don't get worked up and let them say everything before you speak]
  contradictory: [Shout back at them, Cut them off and explain the policy]
  incorrect: [Give them a voucher, Call security, Customers get angry sometimes, Do the right thing]
- question: Why do we keep backups off site?
  key: A disaster at the office would not destroy them too
  correct: [If the building burns down we still have the data, So a flood here can't wipe out the copies as well, they survive if something happens to our office]
  contradictory: [So they are destroyed together with the office]
  incorrect: [Storage is cheaper there, We have no room, Backups are copies of data, So staff can work from home]
- question: What is the rule about phones while driving a company van?
  key: Do not use a phone while driving
  correct: [No phones at the wheel, You mustn't be on your mobile when you drive, Pull over before touching your phone, Using one while driving is banned]
  contradictory: [You can use it if you drive slowly, Use your phone while driving, Texting at the wheel is OK]
  incorrect: [Keep your phone charged, Vans have a phone holder, Driving is risky, Wear a seat belt]
- question: Why is a ladder inspected before each use?
  key: Damage could make it collapse
  correct: [A cracked rung might give way under you, if it's broken it could fail while you're on it, to find faults that might cause it to break]
  contradictory: [Damage can't make a ladder collapse]
  incorrect: [To see if it's clean, To check it's ours, Ladders are tall, Because it needs inspecting]
- question: Why do you read the order back to the customer?
  key: To make sure that the order is correct
  correct: [To check I got it right, so any mistakes are caught, confirms nothing was misheard, To be sure it's accurate]
  contradictory: [To make the order wrong]
  incorrect: [To sell them more, To fill the time, So the kitchen can hear, Orders come from customers]
- question: Who may see a patient's record?
  key: Only staff who are involved in the patient's care
  correct: [Just the people treating them, only the care team looking after that patient, Staff caring for the patient and nobody else]
  contradictory: [Any member of staff, Anyone who asks, All staff except those caring for the patient]
  incorrect: [It depends on the record, Records are kept on the computer, The right people]
- question: Why must bleach never be mixed with other cleaners?
  key: The mixture can give off toxic gas
  correct: [It makes poisonous fumes, you could create chlorine gas that harms you, The reaction releases dangerous vapour]
  contradictory: [The mixture is harmless, It stops toxic gas from forming]
  incorrect: [It wastes bleach, It would stain the floor, It cleans less well, Bleach is a cleaner]
- question: Why do we log near misses?
  key: So that hazards can be fixed before someone is hurt
  correct: [We can deal with the danger before there's a real accident, to learn from them and prevent injuries, it lets us remove the risk before anybody gets injured]
  contradictory: [So that we can wait until someone is hurt]
  incorrect: [To find someone to blame, For the insurance discount, Because they nearly happened, To keep a log]
- question: What do you do when the card machine declines a payment?
  key: Ask the customer for another way to pay
  correct: [See if they have cash or a different card, Politely request another payment method, offer to let them pay some other way]
  contradictory: [Let them take the goods without paying, Refuse any other way of paying]
  incorrect: [Restart the machine, Ask the customer for their name, Apologise, Call the bank]
- question: Why is hair tied back in the kitchen?
  key: To keep hair out of the food
  correct: [So none falls in the meals, no hairs end up in what we serve, stops it getting into dishes]
  contradictory: [So that hair gets into the food]
  incorrect: [It looks smart, It's hot in there, To keep food out of the bin, Chefs have long hair]
- question: Which goes first on a pallet, and why?
  key: Heavy boxes go at the bottom so that the load is stable
  correct: [The heaviest at the base so it won't tip over, "heavy ones underneath, that keeps the stack steady", Put the weight low down for stability]
  contradictory: [Light boxes go at the bottom so that the load is stable, Heavy boxes go on top so that the load is stable]
  incorrect: [Heavy boxes, Whatever arrives first, The load should be wrapped]
- question: What should you do if you are going to be late for a shift?
  key: Phone your supervisor before the shift starts
  correct: [Call my supervisor ahead of the start time, ring the boss in advance, Give your supervisor a call beforehand]
  contradictory: [Tell your supervisor after the shift, Say nothing and slip in, Phone your supervisor after the shift starts]
  incorrect: [Hurry, Take a taxi, Being late is bad, Stay longer at the end]
- question: Why is code reviewed before it is merged?
  key: Another person can find bugs that the author missed
  correct: [A second pair of eyes catches errors, someone else may spot problems you overlooked, Reviewers notice defects that the developer didn't see]
  contradictory: [Other people never find anything the author missed]
  incorrect: [To slow things down, Because the tool requires it, So the manager knows who works hard, Code has bugs]
- question: Why do you let hot food cool before it goes in the fridge?
  key: Hot food raises the temperature inside the fridge
  correct: [It would warm up the fridge, otherwise everything else in there gets warmer, The fridge heats up if you don't]
  contradictory: [Hot food lowers the temperature inside the fridge, It makes the fridge colder]
  incorrect: [So you don't burn your hands, It tastes better, Fridges are cold, The lid won't fit]
- question: What do you do with confidential papers that are no longer needed?
  key: Shred them
  correct: [Put them through the shredder, They get shredded, destroy them by shredding]
  contradictory: [Never shred them, Throw them in the ordinary bin, Keep them for ever]
  incorrect: [Read them again, Deal with them properly, They are confidential]
- question: Why must a forklift travel with its forks low?
  key: A raised load can tip the truck over
  correct: [It might topple if the load is up high, "keeps the centre of gravity down, so it doesn't overturn", High forks make it unstable and it could fall over]
  contradictory: [A low load can tip the truck over, A raised load makes the truck more stable]
  incorrect: [It saves fuel, To go faster, Forklifts carry loads, So the forks stay clean]
- question: Why do we ask for consent before recording a call?
  key: The law requires it
  correct: [It's a legal requirement, Recording without it is illegal, we're legally obliged to]
  contradictory: [The law doesn't require it and we only do it to be nice, The law forbids asking]
  incorrect: [To improve the sound, For training, It is what we do, Laws are complicated]
- question: What should you do when the valve's pressure passes the red line?
  key: Open the relief valve
  correct: [Open up the relief valve to let pressure out, you release it through the relief valve, the relief valve has to be opened]
  contradictory: [Close the relief valve, Keep the relief valve shut, Don't open the relief valve]
  incorrect: [Open the window, Watch the gauge, Write the pressure down, The relief valve is red]
- question: Why do new staff shadow a colleague in their first week?
  key: They learn the job by watching someone experienced
  correct: [To pick up how it's done from a seasoned worker, seeing an old hand do it teaches them the work, they learn from observing an experienced coworker]
  contradictory: [The experienced colleague learns the job by watching them, They learn nothing from it]
  incorrect: [There aren't enough desks, To make friends, Because they are new, Their logins aren't ready]
- question: Why are prices checked against the shelf labels each morning?
  key: Customers must be charged the price that is displayed
  correct: [People have to pay what the label says, so the till matches the price that shoppers see, We can't charge more than what's shown on the shelf]
  contradictory: [Customers can be charged any price whatever is displayed]
  incorrect: [Mornings are quiet, To dust the shelves, Prices are on labels, To count the stock]
- question: What is the rule about working alone on the roof?
  key: Nobody may work on the roof alone
  correct: [You always need someone with you, It's not allowed, never go up there by yourself, There must be at least two people]
  contradictory: [You may work alone if you're careful, Always work on the roof alone, It is allowed]
  incorrect: [Wear a harness, Roofs are high, Check the weather, There is a rule for the roof]
- question: Why must cables not be left across a walkway?
  key: Someone could trip over them
  correct: [so nobody trips, To prevent trips and falls, people might catch their foot and fall, Otherwise a colleague could stumble on them, "it's a trip hazard"]
  contradictory: [Nobody could ever trip over them]
  incorrect: [So they don't get dirty, Otherwise we'd lose them, To avoid looking untidy]
- question: Why are knives never left in the sink?
  key: Someone could cut their hand on them
  correct: [So no one gets cut, to avoid cuts, you might slice your fingers reaching in, In case somebody grabs the blade and hurts themselves]
  contradictory: [They can't cut anyone there]
  incorrect: [So they don't rust, To prevent blocked drains, Knives are for cutting]
- question: Why is the safe kept locked?
  key: The money could be stolen
  correct: [So nobody steals the cash, To prevent theft, otherwise someone might take the money, so it doesn't get robbed]
  contradictory: [So that the money can be stolen]
  incorrect: [So the door doesn't swing, To avoid dust, Money is kept in it]
- question: Why is every parcel scanned?
  key: Each parcel can be tracked
  correct: [so we know where it is, Otherwise we couldn't follow where a parcel has got to, So we can trace them, we'd lose track of them if not]
  contradictory: [So that parcels can't be tracked]
  incorrect: [Otherwise the scanner would be idle, So it doesn't get wet, To weigh it]
- question: Why is each sample labelled?
  key: The result can be matched to the right patient
  correct: [so you can tell whose it is, Otherwise we couldn't tell which patient it came from, To avoid mixing up patients' results, so results don't go to the wrong person]
  contradictory: [So nobody can tell whose result it is]
  incorrect: [So it doesn't leak, To prevent it going off, Labels are cheap]
- question: Why are oily rags kept in a metal bin?
  key: They can catch fire
  correct: [To prevent a fire, so they don't start a blaze, they might ignite, in case they burst into flames, fire risk]
  contradictory: [They cannot burn]
  incorrect: [So they don't smell, To stop people using them, Metal bins last longer]
- question: Why are ear defenders worn in the press shop?
  key: The noise can damage your hearing
  correct: [So you don't go deaf, to protect your ears from the noise, Otherwise it would harm your hearing, to prevent hearing loss]
  contradictory: [The noise is harmless to your hearing]
  incorrect: [So you don't get cold ears, To avoid chatting, It is a press shop]
- question: Why do you save your work often?
  key: A crash could make you lose it
  correct: [So you don't lose it if the computer crashes, in case the program dies and it's gone, Otherwise a crash wipes what you did]
  contradictory: [A crash can never lose your work]
  incorrect: [So the boss doesn't complain, To avoid using paper, Work is important]
- question: Why is the freezer door kept shut?
  key: The food stays frozen
  correct: [Otherwise the food would thaw, so nothing defrosts, to stop things melting, It keeps everything frozen]
  contradictory: [So the food thaws, To stop the food from freezing]
  incorrect: [So nobody walks into it, Otherwise the light stays on, Freezers are big]
- question: Why is the load strapped down?
  key: It cannot shift while the truck is moving
  correct: [Otherwise it would slide around on the road, so it stays put during the drive, it might move or fall off in transit]
  contradictory: [So that it can move freely on the road]
  incorrect: [So it isn't stolen, Straps are supplied, To avoid rain]
