# Invented answers, written and labelled by a language model.
- question: "Why do we do a patch test before colouring a client's hair?"
  key: ["To check for an allergic reaction."]
  passage: "Dab a little tint behind the ear two days ahead, since some people are dangerously sensitive to its ingredients. Colour bookings need a ten pound deposit."
  correct: ["allergies", "dye sensitivity", "Otherwise you only learn their body can't tolerate it once it's all over their head.", "If the dye is going to make her swell up and itch, better to find out from one dot behind the ear.", "Some person the skin not accept the dye and come rash, we must know before.", "2 see if they r alergic", "It shows whether the product is likely to bring that client out in a rash."]
  partial: ["to see if anything happens"]
  general: ["Every good salon is doing this, is very important step."]
  incorrect: ["shade match", "To check the client's reaction to the price.", "otherwise u wont no if it covers there greys"]
  contradictory: ["not about allergies", "Nobody can be allergic to modern tint, so we only do it for show."]
  off_topic: []
- question: "What must you never do with a spatula that has touched a client's skin during waxing?"
  key: ["Put it back in the wax pot.", "Never dip it into the wax again; use a new one for each application."]
  passage: "Each stick goes into the heater once only and is binned after contact with the body. Heaters switch off on a timer at six."
  correct: ["double dip", "reuse it", "Don't reload it, otherwise their germs end up in the tub.", "Say I've just spread a strip on her shin, that stick can't go in for another scoop, I take a fresh one.", "Not take more wax with same stick second time.", "nvr dunk it agen", "You must not return it to the heater to pick up more product."]
  partial: ["let it near the clean stuff"]
  general: ["anythin unprofesional"]
  incorrect: ["snap it", "Put it in the bin before the wax pot has cooled.", "Not let client see it, otherwise she is feeling nervous."]
  contradictory: ["never bin it", "Don't swap it for a new one, keep dipping the same stick until you finish."]
  off_topic: []
- question: "Why are combs and scissors disinfected between clients?"
  key: ["To prevent cross-infection."]
  passage: "Tools can carry bacteria and fungi from one head to another, so wash and soak them after each appointment. Scissors go for sharpening every spring."
  correct: ["stops germs spreading", "kills bugs", "So whatever the last person had doesn't get passed to the next.", "One man with ringworm at nine and you could have given it to five more by lunch.", "For not bring the sickness from one head to other head.", "so ppl dnt catch stuff off each othr", "Used tools can carry bacteria from one customer to another."]
  partial: ["they get dirty"]
  general: ["It is one of the standards we take pride in here."]
  incorrect: ["stops rust", "To prevent the blades from crossing.", "otherwise they go blunt n pull ur hair"]
  contradictory: ["tools can't spread germs", "Is only for nice smell, nobody can catch nothing from comb."]
  off_topic: []
- question: "What would you do if a client said their scalp was burning while bleach was developing?"
  key: ["Rinse it off immediately with cool water.", "Stop the service and wash the product out straight away."]
  passage: "At any complaint of burning, take the client to the backwash and remove all lightener without waiting for the timer. Used foils go in the grey recycling tub."
  correct: ["wash out now", "basin, flush, immediately", "Get it all washed away at once so it doesn't blister them.", "Even with twenty minutes left on the timer, her head goes under the cold tap there and then.", "Very quick I bring her to sink and take out all the cream with water.", "strait 2 the sink n hose it out", "I would abandon the treatment and shower the lightener out of their hair without delay."]
  partial: ["I'd stop putting any more on."]
  general: ["Client comfort is always first thing for me."]
  incorrect: ["fan it", "Immediately offer them a glass of cool water.", "put conditoner on top so it dosnt sting"]
  contradictory: ["leave it on", "I wouldn't rinse until the timer goes, otherwise the lift will be patchy."]
  off_topic: []
- question: "Why must hair clippings be swept up after every cut?"
  key: ["Loose hair makes the floor slippery, so staff or clients could fall and be injured."]
  passage: "Cuttings left on the tiles are easy to skid on, so clear your section before seating anyone else. Brooms hang behind the staff room door."
  correct: ["slip hazard", "prevents falls", "Otherwise somebody goes flying.", "A lady in smooth soles stepped on a pile once and ended up on her back with a broken wrist.", "Is like ice under the shoe, person can go down.", "so no1 skids n hurts themselfs", "People can easily lose their footing on cuttings."]
  partial: ["for safety"]
  general: ["its just part of the job innit"]
  incorrect: ["saved for wigs", "Loose hair on the floor makes clients think their own is falling out.", "Otherwise the colour is going inside the tiles and make stain."]
  contradictory: ["hair improves grip", "Nobody could slip on it, sweeping is purely about appearances."]
  off_topic: []
- question: "What is the purpose of the extractor at the nail desk?"
  key: ["It draws away dust and chemical vapours so that technicians and clients do not breathe them in."]
  passage: "Run the table vent throughout filing and acrylic work to keep airborne particles and solvents out of people's airways. Polishes are displayed in number order."
  correct: ["protects our lungs", "removes fumes, filings", "Otherwise you'd be inhaling acrylic all day.", "The girl at my last place never had one and all that powder and monomer in the air gave her asthma.", "It take the bad air and powder, so is not going inside our chest.", "sux up the fumes b4 they go up ur nose", "It keeps the air at the table free of harmful particles and solvents."]
  partial: ["less smell"]
  general: ["It's a useful bit of kit that every desk should have."]
  incorrect: ["dries polish", "It draws away heat so that technicians and clients do not get sweaty hands.", "so the lamp dosnt overheet"]
  contradictory: ["blows dust at us", "The vapour is good for breathe, machine is for keep it near the face."]
  off_topic: []
- question: "Why should you wear gloves for shampooing and colouring?"
  key: ["To avoid dermatitis."]
  passage: "Repeated contact with water and salon chemicals leaves hands sore, cracked and inflamed, so wear nitrile gloves for wet work. Towels are laundered on site."
  correct: ["skin protection", "eczema risk", "So your hands don't end up red raw.", "Our junior went without for a month and her knuckles split and wept so badly she had to take time off.", "Too much water and chemical is making the hand itchy and broken.", "stops ur skin gettin soar n crackd", "Constant wet work and products can give you a painful rash."]
  partial: ["keeps your hands dry"]
  general: ["Correct equipment is important for the professional."]
  incorrect: ["better grip", "To avoid giving the shampoo too much lather.", "otherwise ur body heat makes the tint go 2 dark"]
  contradictory: ["bare skin's safer", "Water and dye never harm your hands, however often you touch them."]
  off_topic: []
- question: "Why do we write the colour formula on the client's record card?"
  key: ["So that any stylist can reproduce the same result at the client's next visit."]
  passage: "Note the shades, developer and timing used, which lets a colleague match the work at a later appointment. Cards are filed by surname."
  correct: ["repeatability", "matching it later", "Otherwise we'd be guessing the mix when she comes back.", "If I'm on holiday and she wants her usual copper, whoever covers can look it up and get it spot on.", "Other month my colleague can make again exactly this one.", "so we no wot 2 mix nxt time", "It lets us give them an identical shade when they return."]
  partial: ["so we don't forget"]
  general: ["good paperwork matters"]
  incorrect: ["working out commission", "So that the same stylist gets the tip from the client's visit.", "Otherwise the supplier is not sending us the free sample."]
  contradictory: ["to prevent repeats", "its so no other stylist can evr copy the colour"]
  off_topic: []
