# Invented answers, written and labelled by a language model.
- question: "Why do you carry out a tightness test after working on gas pipework?"
  key: ["To confirm there are no leaks."]
  passage: "Before leaving, prove with a gauge that the installation holds pressure and nothing is escaping. Gauges are stored in the van's top drawer."
  correct: ["proves it's sealed", "finds any escapes", "Otherwise you could drive off with gas seeping into the house.", "Miss soldering one elbow and the kitchen fills up overnight. The gauge dropping tells you first.", "For be sure gas is not going out from the pipe.", "2 make sure nuthins gettin out the joints", "It shows that every connection is sound and is holding the gas in."]
  partial: ["to check the joints"]
  general: ["Testing is part of doing a professional job."]
  incorrect: ["calibrates the meter", "To confirm the wall clips are tight and there are no rattles.", "otherwise u dont no wot size boiler thay need"]
  contradictory: ["leaks don't matter", "It is for make sure little gas can always escape from joints."]
  off_topic: []
- question: "What must you never do in a property where you can smell gas?"
  key: ["Create any source of ignition.", "Use naked flames or operate electrical switches."]
  passage: "Where an escape is suspected, do not smoke, strike a light or turn anything electrical on or off. Emergency call-outs are billed by the half hour."
  correct: ["make a spark", "light anything", "No lighters and leave the electrics alone, otherwise the place could blow.", "Flick the hall light on or spark up a cigarette and you could take the roof off, so nothing like that.", "Never make fire or press the button of lamp.", "no smokin no matches dont touch the lites", "You must not do anything that could set the gas off."]
  partial: ["ring the doorbell"]
  general: ["Nothing what is dangerous for customer."]
  incorrect: ["open the windows", "Leave your keys in the van's ignition.", "dont shut the valve at the meter, otherwise thay lose ther heating"]
  contradictory: ["matches are fine", "Put all the lights on and run a lighter along the pipe to find where it's coming from."]
  off_topic: []
- question: "Why must the air vent for an open-flued boiler never be blocked?"
  key: ["Without enough air the gas burns incompletely and produces carbon monoxide."]
  passage: "An appliance starved of oxygen gives off a deadly, odourless gas, so permanent ventilation must stay clear. Grilles are stocked in white and brown."
  correct: ["CO poisoning", "starved flame, toxic fumes", "Otherwise it can't breathe and starts giving off CO.", "A tenant taped hers over for the draught, the flame went yellow and the family ended up in hospital poisoned by the fumes.", "Fire has not oxygen, so it make the poison gas with no smell.", "no oxygen = monoxide n that kills", "The burner needs a supply of oxygen or it will put poisonous fumes into the room."]
  partial: ["boiler needs air"]
  general: ["vents r there for a reason"]
  incorrect: ["stops mould", "Without enough air the carbon steel casing goes rusty.", "Otherwise cupboard is too warm and the paint is coming off."]
  contradictory: ["less air burns cleaner", "You can seal it up and there will be no fumes, since the boiler doesn't use the room's air."]
  off_topic: []
- question: "What is the purpose of the check valve on an outside tap?"
  key: ["To prevent backflow into the drinking supply."]
  passage: "The valve lets water pass one way only, keeping anything in a hose from being drawn into the wholesome mains. Outside taps are fitted at a fixed price."
  correct: ["stops back-siphoning", "nothing returns to mains", "So dirty hose water doesn't get sucked into the house pipes.", "Leave the hose in the pond without one and you could be filling the kettle with pond water.", "Water of garden can not come again inside to clean water.", "stops mucky water goin the rong way in2 the mains", "It only lets water out, which keeps contamination away from the kitchen tap."]
  partial: ["keeps things hygienic"]
  general: ["It is a small part but an important one."]
  incorrect: ["boosts the pressure", "To check how much of the drinking supply flows to the garden.", "so the neighbours cant nick ur water"]
  contradictory: ["lets water run back", "It is for send the water from hose again to the mains, so is no waste."]
  off_topic: []
- question: "Why is stored hot water kept at 60 degrees or above?"
  key: ["To kill legionella bacteria."]
  passage: "The organism behind Legionnaires' disease thrives in lukewarm water and dies at higher temperatures, so set cylinder thermostats to at least 60. Old cylinders go back to the yard for scrap."
  correct: ["destroys germs", "stops Legionnaires'", "Otherwise bugs breed in the tank.", "Run the cylinder lukewarm and someone can catch a nasty pneumonia from what grows in it.", "In this hot the microbes are dying.", "so u dont get legionaires frm it", "At that temperature harmful micro-organisms cannot survive in the cylinder."]
  partial: ["for health reasons"]
  general: ["Correct temperature is very important in every system."]
  incorrect: ["prevents limescale", "To kill the knocking noise in the pipes.", "otherwise the bath takes 2 long to fill"]
  contradictory: ["helps bacteria grow", "Heat has no effect on legionella, it lives just as well at sixty."]
  off_topic: []
- question: "Why must you stay on site for an hour after soldering near timber?"
  key: ["Material can smoulder unnoticed and catch fire later."]
  passage: "Heat from a torch can leave hidden embers that flare up well after the job, so keep watch for sixty minutes. Only lead-free solder is stocked."
  correct: ["fire watch", "hidden embers", "So the house doesn't burn down after you've gone.", "A scorched joist can glow away under the boards and be in flames by the time you're at the next job.", "Wood can be burning slowly inside and you see only after some time.", "incase sumthin starts smokin after", "You need to be there in case the torch has left something quietly alight."]
  partial: ["things stay hot"]
  general: ["u shud never rush off from a job"]
  incorrect: ["minimum labour charge", "You can catch up on ordering material for later.", "Otherwise the solder is still liquid, it need one hour for be hard."]
  contradictory: ["no fire risk afterwards", "Once the torch is off nothing can catch, so you may as well leave straight away."]
  off_topic: []
- question: "What would you do if you found a gas appliance that was immediately dangerous?"
  key: ["Disconnect it with the customer's permission and attach a warning label."]
  passage: "With the occupier's agreement, cut off the supply to the appliance and mark it as not to be used. Spare forms are kept in the glovebox."
  correct: ["ask, cap, tag", "consent, isolate, danger sticker", "Get their OK, cap it and tag it so it doesn't get used again.", "Had a fire spilling fumes last week. The owner agreed, so I capped it off and stuck a Do Not Use on the front.", "I ask the owner, then I close gas to it and put the danger paper on.", "get ther ok then cap it off n stick a do not use on", "I would get the householder's agreement, take it off the supply and mark it as unsafe."]
  partial: ["put a sticker on it"]
  general: ["I would act responsibly, because safety comes first."]
  incorrect: ["send a quote", "Remove the warning label with the customer's permission.", "id open a window so it dosnt get stuffy n book a service 4 next yr"]
  contradictory: ["leave it running", "I not disconnect and not put label, customer can use it like normal."]
  off_topic: []
- question: "Why do you scan a wall or floor before drilling into it?"
  key: ["To avoid hitting hidden pipes or cables."]
  passage: "Use the detector first so that the bit does not strike concealed wiring, gas or water services. Drill batteries are charged at the depot overnight."
  correct: ["buried services", "finds wiring and plumbing", "Otherwise you might go through a live wire or a water main.", "My apprentice skipped it once, put a hole in the heating feed and brought the ceiling down.", "Behind can be electric or tube of gas and I can not see.", "so u dont go thru the electrics or a gas line", "It shows where the wires and water lines run so that you can keep clear of them."]
  partial: ["to see what's there"]
  general: ["Good preparation is half of the work."]
  incorrect: ["gets the hole level", "To avoid buying more pipes or cables than you need.", "otherwise u cant match the paint colour after"]
  contradictory: ["no need, just drill", "There is never anything buried in a wall that a drill could damage."]
  off_topic: []
