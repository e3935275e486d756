# Invented answers, written and labelled by a language model.
- question: "Why must you use axle stands before working under a jacked-up car?"
  key: ["The jack could fail and crush you."]
  passage: "A trolley jack is for lifting only and may sink or topple onto anyone beneath, so rest the vehicle on rated supports. Stands are stored in bay three."
  correct: ["might drop", "hydraulics can give", "So it doesn't come down on top of you.", "One seal lets go and you've got a ton and a half on your ribs.", "Because the car can falling on my body and kill me.", "so u dnt get squashd if it slips", "They hold the vehicle up if the lifting gear collapses while you are beneath it."]
  partial: ["it's dangerous without"]
  general: ["Good mechanic is always using the right equipment."]
  incorrect: ["more elbow room", "The jack could crush the sill and fail the inspection.", "otherwise the oil wont drain strait"]
  contradictory: ["jacks never fail", "A jack alone is perfectly safe to lie under, the stands are just for show."]
  off_topic: []
- question: "Why do we connect the extraction hose when running an engine indoors?"
  key: ["To prevent carbon monoxide poisoning."]
  passage: "Exhaust gases build up quickly in a closed building and can be fatal, so pipe them outside. The roller doors are serviced each autumn."
  correct: ["toxic fumes", "CO kills", "Otherwise we'd all get gassed.", "Leave one idling with the doors shut and the lads get headaches, then pass out and may not wake up.", "The smoke is dangerous for breathing, must go outside.", "so we aint breathin exaust", "It carries the deadly gases out of the building before anyone inhales them."]
  partial: ["gets rid of the smell"]
  general: ["its standard practise in any garage"]
  incorrect: ["cuts noise", "To prevent carbon from poisoning the spark plugs.", "Otherwise the engine is coming too hot when car not move."]
  contradictory: ["exhaust is harmless", "It keeps the gases inside the workshop so that we stay warm."]
  off_topic: []
- question: "What is the purpose of using a torque wrench on wheel nuts?"
  key: ["It tightens them to the manufacturer's specified figure, so they are neither too loose nor too tight."]
  passage: "Finish each wheel by hand at the setting on the data sheet, since too little clamping lets it work free and too much damages the studs. Locking keys go back in the glovebox."
  correct: ["exact tightness", "gets them to spec", "Otherwise you could under or overdo them.", "Guess low and the wheel comes off on the bypass, guess high and you shear a stud. This gets it right.", "It give just the force the factory say, not more not less.", "so there dun up 2 the rite Nm", "It makes sure each fixing is done up by precisely the amount the maker requires."]
  partial: ["to do them up"]
  general: ["It's a quality tool and we should use quality tools."]
  incorrect: ["quicker", "It tells you if the manufacturer's specified tyre is too loose on the rim.", "so they dnt go rusty"]
  contradictory: ["maximum possible tightness", "With this you can ignore factory number, any force is okay."]
  off_topic: []
- question: "What must you never do with used engine oil?"
  key: ["Pour it down a drain."]
  passage: "Waste lubricant goes in the bunded tank and must not enter sinks, gullies or sewers. The contractor collects on alternate Fridays."
  correct: ["sink disposal", "tip into sewers", "Don't empty it in the gully, otherwise it ends up in the river.", "If the tank's full and the grid in the yard is right there, you still can't chuck it in.", "Never throw in the hole where the water is going away.", "nvr put it dwn the plughole", "You must not let any of it get into the waste water system."]
  partial: ["get rid of it the wrong way"]
  general: ["Never be careless with it."]
  incorrect: ["carry it indoors", "Drain it down into a tray.", "Not put together from two different car, otherwise is bad."]
  contradictory: ["drains are fine", "nvr use the waste tank, it shud go dwn the sink"]
  off_topic: []
- question: "What would you do if you found extra work was needed beyond what the customer booked?"
  key: ["Contact the customer and get their approval before carrying out any additional work."]
  passage: "Repairs outside the job card may start only once the owner has agreed to them. Courtesy cars are returned by five."
  correct: ["ask owner first", "ring for permission", "Get their go-ahead so they aren't billed for something they never agreed to.", "If it's in for a service and the discs are shot, I phone her and they stay on until she says yes.", "I call to the client and wait he say okay, only then I repair.", "txt em n w8 for the ok", "I would hold off until the owner had authorised the repair."]
  partial: ["let the owner know"]
  general: ["I always try to give the best service possible."]
  incorrect: ["ignore it", "Contact the parts supplier and get their approval for the additional work.", "leave it 4 the nxt service so we dnt run late"]
  contradictory: ["fix without asking", "I repair first and he find out from the bill, no need permission."]
  off_topic: []
- question: "Why must you wait before removing the radiator cap from an engine that has been running?"
  key: ["Hot coolant is under pressure and can spray out and scald you."]
  passage: "Opening a warm cooling system can release a jet of boiling liquid and cause serious burns. Antifreeze is booked out by the litre."
  correct: ["steam burns", "boiling water erupts", "So it doesn't blow up in your face and burn you.", "A bloke I trained with opened one straight off the road and needed skin grafts on his arm.", "The water is jumping very strong and burn the hand.", "itll spurt boilin stuff all ova u", "The system can release a jet of near-boiling fluid over whoever opens it."]
  partial: ["it's pressurised"]
  general: ["Patience is important in this job."]
  incorrect: ["level reads wrong", "Hot coolant loses its colour under pressure from the air.", "otherwise the ecu logs a falt"]
  contradictory: ["safest opened hot", "Nothing can come out from there, you can open immediately."]
  off_topic: []
- question: "Why must you not blow brake dust away with an airline?"
  key: ["So that nobody inhales it.", "It puts harmful dust into the air where people breathe it."]
  passage: "Compressed air turns lining debris into a cloud that damages the lungs, so use wet cleaning. The compressor is drained at closing time."
  correct: ["lung damage", "airborne asbestos risk", "Otherwise it ends up in everyone's chest.", "You make a black cloud, the whole shop sucks it in, and in twenty years we're all wheezing.", "It fly everywhere and go inside the nose and mouth, make sick.", "cos ud b breathin that muck", "The fine particles would hang around the bay and get into our airways."]
  partial: ["it goes everywhere"]
  general: ["theres a rite way n a wrong way to do brakes"]
  incorrect: ["wastes electricity", "So that nobody hears it.", "The pad is needing this powder, otherwise not stop good."]
  contradictory: ["harmless to breathe", "An airline is actually the best thing for your lungs because it clears the stuff off."]
  off_topic: []
- question: "Why is the smart key kept in a locked box while you work on a hybrid?"
  key: ["So that the vehicle cannot be powered up or start unexpectedly while someone is working on it."]
  passage: "A hybrid can energise without warning when its fob is in range, so secure the fob well away from the bay. Charging cables stay with the car."
  correct: ["prevents accidental start-up", "keeps it dead", "Otherwise it might switch itself on mid-job.", "With the fob nearby, the engine could kick in while my fingers are in the belt.", "For the car not wake up when my hands are inside.", "so no1 can turn it on wile ur in there", "It stops anybody making the system live in the middle of a repair."]
  partial: ["so nobody else gets hold of it"]
  general: ["Hybrid is special car with special rule."]
  incorrect: ["keeps it clean", "So that the key can be powered up and charged while someone is working.", "otherwise it forgets the radio stashuns"]
  contradictory: ["keeps it live", "The box boosts the signal so the car can fire up whenever it needs to."]
  off_topic: []
