# Invented answers, written and labelled by a language model.
- question: "Who do you tell first about a loose scaffold board?"
  key: ["the site manager"]
  same: ["site boss", "the gaffer who runs the site", "person in charge of the site"]
  other: ["the site cleaner", "the architect", "a delivery driver"]
- question: "Where do you go when the fire alarm sounds?"
  key: ["the assembly point"]
  same: ["muster station", "the meeting spot outside", "where we all gather for roll call"]
  other: ["the call point", "the locker room", "reception desk"]
- question: "Where does a used needle go?"
  key: ["the sharps bin"]
  same: ["sharps container", "yellow needle box", "cin bin"]
  other: ["the clinical waste bag", "recycling bin", "the sluice"]
- question: "What do you use to restart the heart in a cardiac arrest?"
  key: ["a defibrillator"]
  same: ["AED", "the defib", "the shock machine"]
  other: ["a nebuliser", "heart rate monitor", "oxygen cylinder"]
- question: "What do you use to check that chicken is cooked through?"
  key: ["a probe thermometer"]
  same: ["temp probe", "meat thermometer", "Thermapen"]
  other: ["the fridge thermometer", "a timer", "tongs"]
- question: "What colour chopping board is used for raw meat?"
  key: ["red"]
  same: ["the red one", "scarlet", "bright red board"]
  other: ["yellow", "the blue one", "green board"]
- question: "Where do you record a minor injury at work?"
  key: ["the accident book"]
  same: ["injury log", "accident record", "the book for when someone gets hurt"]
  other: ["the visitors' book", "my timesheet", "maintenance log"]
- question: "Which document lists the hazards of a cleaning chemical?"
  key: ["the safety data sheet"]
  same: ["SDS", "MSDS", "the COSHH sheet"]
  other: ["the cleaning schedule", "delivery note", "the safety policy"]
- question: "Who do you report a personal data breach to?"
  key: ["the data protection officer"]
  same: ["DPO", "our GDPR person", "privacy lead"]
  other: ["the health and safety officer", "a data analyst", "marketing manager"]
- question: "What do you switch on before working over public wifi?"
  key: ["the VPN"]
  same: ["virtual private network", "the secure tunnel to work", "AnyConnect"]
  other: ["bluetooth", "private browsing", "the screensaver"]
- question: "What is the name for a fake email that tries to steal your login?"
  key: ["phishing"]
  same: ["a phish", "fishing scam", "credential harvesting email"]
  other: ["ransomware", "tailgating", "shoulder surfing"]
- question: "What protects your account even if your password is stolen?"
  key: ["two-factor authentication"]
  same: ["2FA", "MFA", "the extra code sent to your phone"]
  other: ["single sign-on", "antivirus", "a password hint"]
- question: "What do you use to move a loaded pallet a short way by hand?"
  key: ["a pallet truck"]
  same: ["pump truck", "pallet jack", "the hand pump trolley with forks"]
  other: ["a sack truck", "roll cage", "the conveyor"]
- question: "What must you wear on your head on site?"
  key: ["a hard hat"]
  same: ["safety helmet", "helmet", "my site lid"]
  other: ["a sun hat", "hairnet", "a beanie"]
- question: "What must you wear to be seen in the yard?"
  key: ["a high-visibility vest"]
  same: ["hi-vis", "fluorescent tabard", "yellow reflective waistcoat"]
  other: ["a stab vest", "name badge", "navy overalls"]
- question: "Which extinguisher do you use on a burning server?"
  key: ["carbon dioxide"]
  same: ["CO2", "the black label one", "the gas one with the horn"]
  other: ["water", "foam", "wet chemical"]
- question: "What is given for a severe allergic reaction?"
  key: ["an adrenaline auto-injector"]
  same: ["EpiPen", "epinephrine shot", "their allergy pen"]
  other: ["an insulin pen", "aspirin", "glucose gel"]
- question: "Who do you tell if you are worried that a pupil is being abused?"
  key: ["the designated safeguarding lead"]
  same: ["DSL", "child protection officer", "the teacher in charge of safeguarding"]
  other: ["the designated first aider", "the pupil's parents", "school caretaker"]
- question: "Where do you look up how a resident likes to be supported?"
  key: ["the care plan"]
  same: ["their support plan", "the resident's care folder", "personal plan of care"]
  other: ["the floor plan", "staff rota", "the fluid chart"]
- question: "What do you use to lift a resident who cannot bear weight?"
  key: ["a hoist"]
  same: ["patient lifter", "Hoyer", "the sling lifting machine"]
  other: ["a walking frame", "handling belt", "a commode"]
- question: "Where do you sign after giving a resident their tablets?"
  key: ["the medication administration record"]
  same: ["MAR chart", "meds sheet", "drug chart"]
  other: ["the prescription pad", "food diary", "the signing-in book"]
- question: "What records a lorry driver's hours at the wheel?"
  key: ["the tachograph"]
  same: ["tacho", "digi tach", "the unit your driver card goes in"]
  other: ["the speedometer", "sat nav", "fuel card"]
- question: "Who guides a reversing lorry?"
  key: ["a banksman"]
  same: ["traffic marshal", "spotter", "the trained signaller"]
  other: ["a storeman", "the transport clerk", "any passer-by"]
- question: "What do you put against the wheels to stop a trailer rolling?"
  key: ["chocks"]
  same: ["wheel wedges", "wheel blocks", "rubber stoppers under the tyres"]
  other: ["cones", "ratchet straps", "snow chains"]
- question: "What must be issued before welding starts outside the workshop?"
  key: ["a hot work permit"]
  same: ["hot works PTW", "written authorisation for hot work", "burning and welding permit"]
  other: ["a permit to dig", "parking permit", "an invoice"]
- question: "What procedure stops a machine being started while you repair it?"
  key: ["lockout tagout"]
  same: ["LOTO", "isolate and padlock", "locking off"]
  other: ["a toolbox talk", "clocking out", "calibration"]
- question: "What do you press if someone is caught in the conveyor?"
  key: ["the emergency stop"]
  same: ["e-stop", "big red button", "kill switch"]
  other: ["the reset button", "speed control", "emergency lighting switch"]
- question: "What do you wear to protect your hearing in the press shop?"
  key: ["ear defenders"]
  same: ["ear muffs", "Peltors", "the noise cups over your ears"]
  other: ["music earphones", "goggles", "a dust mask"]
- question: "Which tool tightens a wheel nut to an exact setting?"
  key: ["a torque wrench"]
  same: ["torque spanner", "the wrench that clicks at the set tightness", "tension wrench"]
  other: ["a pipe wrench", "breaker bar", "pliers"]
- question: "Which tool shows whether a shelf is horizontal?"
  key: ["a spirit level"]
  same: ["bubble level", "a level", "the stick with the bubble in"]
  other: ["a tape measure", "stud finder", "a chisel"]
- question: "Which device cuts the power when current leaks to earth?"
  key: ["a residual current device"]
  same: ["RCD", "earth leakage breaker", "GFCI"]
  other: ["a surge protector", "transformer", "the dimmer switch"]
- question: "Which dangerous fibre may be found in old ceiling tiles?"
  key: ["asbestos"]
  same: ["ACM", "chrysotile", "asbestos fibres"]
  other: ["cotton", "lead", "carbon fibre"]
- question: "Which poisonous gas can a faulty boiler give off?"
  key: ["carbon monoxide"]
  same: ["CO", "monoxide fumes", "the no-smell gas from incomplete burning"]
  other: ["carbon dioxide", "chlorine", "helium"]
- question: "What do you spread on an icy path?"
  key: ["rock salt"]
  same: ["grit", "road salt", "de-icing granules"]
  other: ["hot water", "bath soap", "gravel boards"]
- question: "What do you use to disinfect the floor after a blood spill?"
  key: ["sodium hypochlorite"]
  same: ["bleach", "chlorine solution", "Milton"]
  other: ["sodium bicarbonate", "washing-up liquid", "floor polish"]
- question: "What do you put out before mopping?"
  key: ["a wet floor sign"]
  same: ["yellow caution board", "slippery surface warning", "the slip cone"]
  other: ["a fire exit sign", "doormat", "bin bags"]
- question: "What is the starting cash in a till called?"
  key: ["the float"]
  same: ["opening change", "till fund", "starting bank"]
  other: ["the takings", "petty cash", "tips"]
- question: "What must a customer show to get a refund?"
  key: ["the receipt"]
  same: ["proof of purchase", "till slip", "the paper they got when they paid"]
  other: ["the price tag", "driving licence", "a discount voucher"]
- question: "Which stock rotation rule do we follow?"
  key: ["first in, first out"]
  same: ["FIFO", "oldest gets used first", "old to the front, new to the back"]
  other: ["last in, first out", "just in time", "biggest first"]
- question: "What is the term for stock lost to theft, damage and error?"
  key: ["shrinkage"]
  same: ["shrink", "inventory loss", "stock leakage"]
  other: ["overstock", "markup", "turnover"]
- question: "Where do the day's takings go overnight?"
  key: ["the safe"]
  same: ["strongbox", "the vault", "locked steel cash cabinet"]
  other: ["the till", "my locker", "under the counter"]
- question: "Who receives a report of suspected money laundering?"
  key: ["the money laundering reporting officer"]
  same: ["MLRO", "nominated officer", "our AML lead"]
  other: ["the loans officer", "the customer", "head of IT"]
- question: "What must be raised before you buy from a supplier?"
  key: ["a purchase order"]
  same: ["PO", "official order form", "an order number from purchasing"]
  other: ["a sales invoice", "credit note", "remittance advice"]
- question: "Which team do you contact if your wages are wrong?"
  key: ["payroll"]
  same: ["the wages office", "pay team", "the people who do the salaries"]
  other: ["accounts receivable", "facilities", "the sales team"]
- question: "Which department holds your employment contract?"
  key: ["human resources"]
  same: ["HR", "personnel", "the people team"]
  other: ["public relations", "procurement", "security"]
- question: "Who approves your holiday?"
  key: ["your line manager"]
  same: ["my boss", "direct supervisor", "whoever I report to"]
  other: ["the facilities manager", "a teammate", "union rep"]
- question: "Who do you contact when your laptop will not start?"
  key: ["the IT service desk"]
  same: ["helpdesk", "tech support", "the computer guys"]
  other: ["the customer service desk", "post room", "finance"]
- question: "Where do you check which shifts you are working?"
  key: ["the rota"]
  same: ["roster", "staff schedule", "the shift timetable"]
  other: ["the payslip", "holiday form", "org chart"]
- question: "What is reporting wrongdoing at work in the public interest called?"
  key: ["whistleblowing"]
  same: ["blowing the whistle", "protected disclosure", "speaking up about malpractice"]
  other: ["moonlighting", "an appraisal", "gaslighting"]
- question: "What do we call an event that could have hurt someone but did not?"
  key: ["a near miss"]
  same: ["close call", "narrow escape", "near hit"]
  other: ["a lost-time injury", "fire drill", "a fatality"]
- question: "What do you use to destroy confidential papers?"
  key: ["the shredder"]
  same: ["shredding machine", "cross-cut", "the thing that chops paper into strips"]
  other: ["the laminator", "recycling box", "hole punch"]
- question: "In which system do you log a sales call?"
  key: ["the CRM"]
  same: ["customer relationship management system", "Salesforce", "our client database"]
  other: ["the CMS", "payroll software", "the intranet news page"]
- question: "What does a visitor sign before seeing confidential designs?"
  key: ["a non-disclosure agreement"]
  same: ["NDA", "confidentiality form", "secrecy contract"]
  other: ["a service level agreement", "photo consent form", "expenses claim"]
- question: "Where do you take an umbrella that a hotel guest left behind?"
  key: ["lost property"]
  same: ["lost and found", "L&F cupboard", "where we keep things people forgot"]
  other: ["the linen room", "the skip", "staff canteen"]
- question: "Which key opens every guest room?"
  key: ["the master key"]
  same: ["pass key", "skeleton key", "the all-doors card"]
  other: ["the minibar key", "a guest's keycard", "the van key"]
- question: "What do you use to pour an exact amount of spirits?"
  key: ["a jigger"]
  same: ["thimble measure", "shot measure", "the little metal 25ml cup"]
  other: ["a shaker", "pint glass", "muddler"]
- question: "Which protein must a guest with coeliac disease avoid?"
  key: ["gluten"]
  same: ["wheat protein", "the stuff in wheat, barley and rye", "gliadin"]
  other: ["casein", "lactose", "egg white"]
- question: "Where must you open a bottle of volatile solvent in the lab?"
  key: ["the fume cupboard"]
  same: ["fume hood", "under the hood", "the extraction cabinet"]
  other: ["the storage cupboard", "open bench", "cold room"]
- question: "What sterilises instruments with pressurised steam?"
  key: ["an autoclave"]
  same: ["steam steriliser", "the clave", "the pressure cooker machine for instruments"]
  other: ["an ultrasonic bath", "centrifuge", "the incubator"]
- question: "What do you wear on a cherry picker to stop a fall?"
  key: ["a safety harness"]
  same: ["harness and lanyard", "fall restraint gear", "body straps clipped to the basket"]
  other: ["a tool belt", "safety glasses", "knee pads"]
- question: "What must you wear when working on the quay edge?"
  key: ["a lifejacket"]
  same: ["life vest", "PFD", "flotation vest"]
  other: ["a rain jacket", "waders", "ear plugs"]
- question: "Where do lorries unload at the warehouse?"
  key: ["the loading bay"]
  same: ["the dock", "goods in", "delivery bay"]
  other: ["the charging bay", "visitor car park", "picking aisle"]
- question: "Which part of the shaft must be guarded when a tractor drives a machine?"
  key: ["the power take-off"]
  same: ["PTO", "pto shaft", "the spinning drive at the back of the tractor"]
  other: ["the power steering", "drawbar", "the exhaust"]
- question: "What do you apply to a field to kill weeds?"
  key: ["herbicide"]
  same: ["weedkiller", "Roundup", "weed spray"]
  other: ["insecticide", "fertiliser", "lime"]
- question: "What must a client have 48 hours before a hair colour?"
  key: ["a patch test"]
  same: ["skin test", "allergy alert test", "dab of dye behind the ear to check for a reaction"]
  other: ["a strand test", "a trim", "deep conditioning"]
- question: "What do you use to talk to other guards on patrol?"
  key: ["a two-way radio"]
  same: ["walkie-talkie", "my Motorola handset", "the radio"]
  other: ["the tannoy", "body camera", "a torch"]
- question: "What do you review to see who entered the stockroom last night?"
  key: ["CCTV footage"]
  same: ["the security cameras", "surveillance video", "cam recordings"]
  other: ["the training video", "stock list", "smoke detector"]
- question: "Who checks that everyone has left your floor in an evacuation?"
  key: ["the fire warden"]
  same: ["fire marshal", "evacuation sweeper", "our floor's fire steward"]
  other: ["the traffic warden", "first aider", "the receptionist"]
- question: "What do you close to shut off the water to a house?"
  key: ["the stopcock"]
  same: ["stop tap", "mains valve", "the shut-off under the sink"]
  other: ["the ballcock", "radiator valve", "fuse box"]
- question: "What measures the oxygen in a patient's blood?"
  key: ["a pulse oximeter"]
  same: ["sats probe", "finger clip monitor", "pulse ox"]
  other: ["a glucose meter", "blood pressure cuff", "stethoscope"]
