# Invented answers, written and labelled by a language model.
- question: "Give two reasons we weigh every animal at each visit."
  keys: [["To calculate the correct drug dose"], ["To spot weight gain or loss over time", "a change in weight can show illness"]]
  passage: "Medicines are prescribed by the kilogram, so the vet needs today's figure. A run of figures also reveals a patient that is gradually getting heavier or thinner."
  both: ["dosing and tracking changes", "So we know how much meds to give and can see if they're getting porky.", "Quantity of medicine depend from the kilos. Also we notice if he is more thin than last time.", "A cat that's dropped half a kilo since spring might have a thyroid thing going on and you'd never see it under the fur, plus the vet can't work out how many mls to draw up without it"]
  first: ["so u dont overdose them", "The amount of wormer or painkiller goes by how heavy they are, so a guess isn't good enough, particularly with the tiny ones like kittens and rabbits", "rite dose of tablets"]
  second: ["To compare with earlier visits and see if they've gone up or down.", "catches weight loss early", "for see if dog is become fat during the years"]
  neither: ["To check the scales are correct and spot any lost drugs.", "owners expect it", "its so we no what size kennel n how much to charge for the consult"]
- question: "Why are dogs fasted before an anaesthetic, and why do we take blood first?"
  keys: [["Fasting stops them vomiting and inhaling it", "prevents aspiration"], ["The blood test checks that the liver and kidneys are working"]]
  passage: "An unconscious patient with a full stomach may bring food up and draw it into the airway. The pre-operative sample tells us whether the organs that clear the drugs are healthy."
  both: ["Empty tummy so they don't puke and choke while under. Bloods show if liver and kidneys are ok.", "aspiration risk; organ function", "no food so nothing come up and go in lungs, analysis for see the kidney and liver is good", "If he's had breakfast it can come back up and go down the wrong way when he's asleep, and the sample is to make sure his organs are up to getting rid of the drugs afterwards"]
  first: ["so they dont breath in there own sick", "Food could be regurgitated into the airway. The blood is to find their blood group.", "stops choking on vomit"]
  second: ["Fasting keeps their weight down, and the test shows how well the kidneys and liver work.", "checks renal and hepatic function", "not sure on the food bit but bloods r to see the liver n kidneys can cope"]
  neither: ["keeps the kennel clean", "Fasting makes the anaesthetic work faster, and taking blood stops them bleeding so much.", "Because vet is asking this and we must always do best for the animal and owner"]
- question: "What two things do you do when an unvaccinated puppy arrives with bloody diarrhoea?"
  keys: [["Put it in isolation", "keep it away from other animals"], ["Wear protective clothing", "put on gloves and an apron"]]
  passage: "Treat any such puppy as infectious and take it directly to the separate ward. Anyone handling it must first put on a disposable gown, gloves and overshoes."
  both: ["iso and PPE", "Get it well away from the other dogs. Glove and gown up.", "I put puppy alone in the separate room and I wear apron and glove", "Could be parvo so it's not sitting in the waiting room, it goes through the side door to the ward on its own, and I'd have the plastic suit and shoe covers on before touching it"]
  first: ["quarantine it", "Take it strait to isolaton and tell the vet.", "I'd make sure it didn't get near any other patients, even if that means the owner keeps it in the car until there's an empty room just for it"]
  second: ["pinny n gloves on b4 i touch it", "Cover myself up with the disposable gear, then take its temperature.", "wear full PPE"]
  neither: ["Put it on a blanket in the waiting room to protect the owner's clothing.", "vaccinate and send home", "i give to him some food and water and say to owner dont worry"]
- question: "Give two reasons cats wait in a separate area from dogs."
  keys: [["It reduces the cats' stress"], ["It prevents injuries from fights or attacks", "a dog cannot bite a cat"]]
  passage: "The sight and smell of dogs is frightening for feline patients, who stay much calmer in their own corner. Keeping the species apart also means that no animal is bitten or clawed."
  both: ["calmer cats, no fights", "They don't freak out as much and nobody gets mauled.", "Cat is less afraid. And dog cannot hurt him.", "all the barking terrifys them, plus a lurcher could go for one and do real damage"]
  first: ["less scary for them", "They've already been shoved in a box and driven across town, so the last thing they need is a big wet nose at the bars making them even more wound up", "Keeps there anxiaty down."]
  second: ["so a dog cant grab one", "To avoid a scrap where an animal ends up bitten or scratched.", "prevents attacks"]
  neither: ["It reduces the receptionist's stress and prevents fights over who is next in the queue.", "more seats that side", "because cat food is selling on that shelf and owners can to buy it"]
- question: "What must you do each time a controlled drug is used?"
  keys: [["Record it in the controlled drugs register"], ["Lock the rest back in the cabinet"]]
  passage: "Every withdrawal is entered in the bound CD book with the patient and the quantity. The bottle then goes straight back into the safe, which is secured before you walk away."
  both: ["log it, lock it up", "Write the amount in the CD book. Bottle goes back under lock and key.", "i write in registry how much we use and close the rest in safe with key", "Say we draw up methadone for a spay, I'd put the dog's name and the mls in the register there and then, and the vial goes back in the cupboard and I turn the key before doing anything else"]
  first: ["fill in the register", "Enter the pateint and quantaty in the drugs book and get it countersigned.", "it all has to b written in the CD log, who had it n how much"]
  second: ["Whatever's left goes in the safe, locked.", "relock in cabinet", "Never leave the bottle out on the side even for a minute because anybody could walk past, it has to be put away and the door secured"]
  neither: ["Register the client at the desk and lock the kennel.", "bin the needle", "Be very carefull and responsable because is strong medicine"]
- question: "Why do we send a dog home in a cone and tell the owner to keep it on the lead after surgery?"
  keys: [["The cone stops it licking or chewing the wound"], ["Limiting exercise stops the stitches from tearing", "running and jumping could open the wound"]]
  passage: "The collar keeps the patient's tongue and teeth away from the incision. Short, controlled walks matter because vigorous movement can pull the sutures apart."
  both: ["Lampshade so he can't nibble it, lead so he doesn't charge about and pop his stitches.", "no licking, no burst stitches from running", "With cone he cannot reach the cut with mouth. If he jump and run the cut can open.", "they'll have a go at the scar with their teeth the second your back is turned, and one mad dash after a squirrel can split the whole thing, so you need both for about ten days"]
  first: ["stops them licking it", "The cone keeps his mouth off the op site, and the lead is so he doesn't get lost.", "so it cant chew the woond"]
  second: ["Too much racing around can rip the sutures.", "zoomies = split stitches", "The cone is to show people he's poorly I think, and the lead is because leaping about puts a strain on the incision and it might come apart"]
  neither: ["The cone stops it barking and the lead gives it more exercise.", "standard aftercare", "so he dont bite the postman wile hes grumpy from the drugs"]
- question: "What two things should you find out when an owner rings to say their pet has eaten something poisonous?"
  keys: [["What the animal ate", "the name of the substance"], ["When it was eaten", "how long ago"]]
  passage: "Ask the caller to identify the product or plant, reading from the packet if there is one. Establish how much time has passed, since this decides the treatment."
  both: ["what and when", "Which stuff it was. How long since he scoffed it.", "I ask name of the thing and at what hour she swallow", "I'd get them to read me the label, whether it's slug pellets or ibuprofen or whatever, and then ask if this was ten minutes ago or last night because it makes a big difference"]
  first: ["type of poison", "Ask wot he swallowed and get there phone number.", "Was it chocolate, raisins, rat bait or something else, and if they aren't sure then they should go and fish the wrapper out of the bin"]
  second: ["how long ago", "The time it happened and the breed of the dog.", "how many minutes is passed since he eat it"]
  neither: ["What they normally feed it and when its booster is due.", "insurance and address", "just stay calm n be kind to them cos theyll be upset"]
