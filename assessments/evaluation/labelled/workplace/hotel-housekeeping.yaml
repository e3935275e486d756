# Invented answers, written and labelled by a language model.
- question: "Why do we use different coloured cloths for the toilet and the bedroom?"
  key: ["To stop germs being carried from one area to another", "It prevents cross-contamination between surfaces"]
  passage: "Red cloths stay with the toilet so that its bacteria never reach anything else a guest touches. All cloths are counted back in at the end of the shift."
  correct: ["stops bugs spreading", "otherwise ur wiping loo muck all over the bedside table", "For the microbe of toilet is not travel to the room.", "to avoyd cross contamanation", "When I started I thought it was a lot of fuss having four colours on the trolley, but my buddy pointed out that whatever you pick up off the pan comes with you to the desk and the phone if it's the same cloth, and that stuck with me.", "i think so bacteria stays in one place and doesnt get moved about?", "Nobody wants what was on the bog ending up on their teacup."]
  partial: ["germs", "its somthing to do with the toilet being dirtyer"]
  general: ["Every area has its own colour and we always stick to it, because that is how a professional housekeeping team works and guests expect nothing less from a hotel like ours.", "hotel rules innit"]
  incorrect: ["To stop scratches being left on one surface or another", "so there easyer to count back in at end of shift", "Because red one is more thick, it drink more water than the blue."]
  contradictory: ["tbh germs dont travel on cloths so any colour will do anywhere"]
  off_topic: ["need more shower caps"]
- question: "What would you do if you found a watch in a room after the guest had checked out?"
  key: ["Hand it to the supervisor and record it in the lost property log"]
  passage: "Anything left behind goes straight to your supervisor, with an entry made in the lost property book. Reception alone contacts guests, and unclaimed items are held for three months."
  correct: ["Give it to my supervisor and enter it in the lost property book.", "supervisor, log it", "giv it 2 my team leader n write it in lost prop", "I am bringing to supervisor and also I put the details in book of the lost things.", "pass it to the boss and get it written up with the room number, maybe the time too?", "Had this in 214 last month, lovely gold one down the side of the bed. I finished stripping the sheet, walked it along to the floor supervisor and then filled in the lost property sheet with where it was. The man was ever so pleased.", "rite it in the lost proprty book then hand it to the supervizer"]
  partial: ["give 2 supervisor", "I write in the lost property book what I found."]
  general: ["do the honest thing", "Guests forget things all the time and it can be really upsetting for them, so I would treat it like I'd want my own things treated and follow the proper steps."]
  incorrect: ["Hand it to the next guest and record it in the maintenance log", "look up there number and ring them myself", "I'd pop it in the bedside drawer, because in my experience people nearly always come back the same afternoon and the first place they look is where they left it."]
  contradictory: ["finders keepers, no need to log it or tell the supervisor"]
  off_topic: []
- question: "What must you never do when someone in the corridor says they have lost their key card?"
  key: ["Never open a room for them with your master key", "Do not let them into the room yourself"]
  passage: "Attendants are not to unlock bedrooms on request, however genuine the person seems. Reception checks identity and issues replacement cards free of charge."
  correct: ["let them in", "dont swipe em thru, could b anyone", "Open the door for them with my pass key.", "I must not to make open the room for this person", "unlok it for them", "A lady once stood there in a dressing gown telling me all her things were inside and I felt awful, but the one thing you can't do is use your own card on that door, so I walked her to the lift and she sorted it downstairs.", "give them access i think?"]
  partial: ["just take their word for it"]
  general: ["Never do anything what is against the hotel procedure.", "b unprofessional"]
  incorrect: ["Never open a complaint for them with your manager", "charge for replacement", "You shouldn't ever send them down to reception, because they're rushed off their feet in the mornings and it looks like we're passing the buck, I got moaned at for it in my old place."]
  contradictory: ["never leave em stranded, just open up with the master key"]
  off_topic: []
- question: "What is the difference between a stayover clean and a departure clean?"
  key: ["A stayover is a light refresh for the same guest; a departure is a full clean for a new one"]
  passage: "Where the occupant is remaining another night, tidy and replenish only. Once they have left, strip and clean the entire room ready for the next arrival. Both are marked on your morning sheet."
  correct: ["stayover = quick tidy cos theyre still here, departure = do the lot for next person", "If the guest is continue, small cleaning. If he is gone, everything change for new guest.", "One's a lick and a promise while they're still booked in, the other is top to bottom once they've left.", "stayover you just freshen up for the same people, deparcher is the hole room from scratch", "Still here: top-up. Gone: everything.", "I always check my sheet first as it changes how long I'll be. If they're in again tonight I make the bed, do the bins and towels and that's about it, but if they've checked out the whole place gets stripped and scrubbed for whoever's next.", "is it that departure is the complete reset after they leave and stayover is only a tidy during their visit?"]
  partial: ["departure is a full clean", "Stayover is when guest is stay one more night."]
  general: ["their two diffrent types of clean that we do"]
  incorrect: ["A stayover is done by the night team; a departure is done by the day team", "only departures go on ur morning sheet", "suites versus standard rooms"]
  contradictory: ["A stayover is a full clean for a new guest; a departure is a light refresh for the same one", "Honestly I've done this eleven years and there isn't any difference, you strip the whole room and do exactly the same job whether they're coming back tonight or not."]
  off_topic: []
- question: "What happens if bleach is mixed with the acid toilet descaler?"
  key: ["It gives off a toxic gas", "Chlorine is released, which is dangerous to inhale"]
  passage: "Bleach and acidic products react to form poisonous fumes and must never meet. Descaler left standing on chrome will dull the finish."
  correct: ["poison fumes", "u end up breathing stuff that burns ur lungs", "It make a bad smoke, dangerous for the respiration.", "makes clorine gas", "A girl at my last hotel tipped one in after the other without flushing, thinking she'd save herself some scrubbing, and the vapour that came off had her choking so badly she went to hospital and we had to clear the corridor.", "You'll gas yourself.", "not sure but i think the air turns harmful to breathe?"]
  partial: ["they react", "It make some smell."]
  general: ["Chemicals should always be treated with respect and used the way we were shown on induction, there's a right way and a wrong way with all of them."]
  incorrect: ["It gives off a sticky dye", "chrome goes dull", "it sets like cemment and bloks the pipe"]
  contradictory: ["no gas or anything lol, totally safe n cleans better"]
  off_topic: ["Can I change my Sunday for Tuesday please, my sister is visit."]
- question: "How do you know a room may have bed bugs?"
  key: ["Small dark or blood spots along the mattress seams"]
  passage: "Inspect the mattress piping for tiny black or rust-coloured marks, the usual first evidence of bed bugs. Holes in wool blankets point to moths instead."
  correct: ["black dots on mattress", "lil specks of blood round the edge of the bed where its stitched", "You see tiny dark stains in the seams of the mattress.", "In the sewing of mattress there is many small point, brown or red.", "Looks like someone's flicked a biro along the piping.", "You hardly ever see the things themselves because they hide in the day, so when I've got the sheets off I run my torch round the edge of the mattress and if there are little rusty pinprick marks I stop right there.", "dark speckels in the matress creases i think??"]
  partial: ["check the matress"]
  general: ["u can just tell, there r signs", "A good attendant keeps their eyes open in every room and knows what to look for, pests are something no hotel wants and it only takes one review."]
  incorrect: ["Small white or chalky spots along the shower seals", "holes in blankets", "You are hearing them buzz near the lamp when you switch on."]
  contradictory: ["blood spots on the seams means its defo not bed bugs"]
  off_topic: []
- question: "You see a used syringe lying in a guest's bed. What do you do?"
  key: ["Pick it up with tongs and put it in a sharps container", "Use the grabber, not your hands, and dispose of it in the sharps bin"]
  passage: "Needles are lifted only with the tongs from the safety kit and dropped into the yellow sharps box. Wet or soiled linen goes in a red dissolvable bag."
  correct: ["tongs, sharps box", "Lift it with the tongs and drop it into the sharps bin.", "get the grabber n stick it in the yellow needle tub", "I not touch by hand, I take with pincers and put inside special box for needles.", "use the tongues from the kit and put in sharpes bin", "First thing is don't panic, plenty of guests are diabetic. I'd go along to the linen cupboard for the kit, bring the yellow box to the bed so I'm not walking about with it, and use the picker to drop it in.", "would it be litter picker then into the sharps pot?"]
  partial: ["use tongs", "Well it has to end up in the sharps container, we've got one on every floor now, they put them in after the refurb."]
  general: ["deal wiv it safely"]
  incorrect: ["Pick it up with tissue and put it in a recycling container", "I roll it inside the sheet and put all in red bag.", "flush it"]
  contradictory: ["Tongs and into the sharps box, then fish it back out by hand and leave it on the pillow in case they want it."]
  off_topic: []
- question: "What does 'out of order' mean on the room status list?"
  key: ["The room has a fault and cannot be sold until it is repaired"]
  passage: "A room shown as out of order is withdrawn from sale while maintenance put a defect right. 'Vacant dirty' marks an empty room awaiting cleaning."
  correct: ["broken, can't be let", "somethings bust so no1 can b booked in till its fixed", "There's a defect, so reception can't sell it until the repair is done.", "Room have problem, no guest can go there before technician finish.", "its off the market till maintanence have mended it", "Like when 305 had the leak coming through the ceiling and it sat there all week with the fans going, the front desk weren't allowed to give it to anybody until the plumber had sorted it. That's what it means.", "i think nobody can stay in it because it needs repairs?"]
  partial: ["somethings faulty"]
  general: ["It is one status which the room can have in the list.", "means its out of order"]
  incorrect: ["The room has a guest and cannot be cleaned until it is midday", "empty n waiting 2 b cleaned", "It's when you've done your rooms in the wrong sequence, say you jumped from 201 to 207 because somebody was having a lie-in, and the system flags it up."]
  contradictory: ["got a fault but u can still sell it tonite"]
  off_topic: ["wheres the staff canteen"]
- question: "Why must a Do Not Disturb sign that has been up for 24 hours be reported?"
  key: ["The guest may be ill or injured and need help", "So that a welfare check can be made on the occupant"]
  passage: "A sign displayed for a full day could conceal a guest who has been taken unwell, so the duty manager will visit. Rooms that decline service earn a drinks voucher."
  correct: ["might have collapsed", "so sum1 can make sure theyre ok", "Maybe the person is sick inside and nobody know.", "They could have popped their clogs in there.", "for a wellfare check", "Nine times out of ten they've just forgotten it's on the handle, but we had an elderly gent who had slipped getting out of the bath and couldn't reach the phone, and he'd have been lying there another day if nobody had said.", "in case theyre hurt or poorly i guess"]
  partial: ["so the manager goes up"]
  general: ["Because 24 hours is the limit, and once it has gone past the limit it has to be reported, we're all told that on our first day and it's the same across the group.", "its procedger"]
  incorrect: ["The sign may be old or damaged and need replacing", "so they get their drinks voucher", "Because hotel must charge extra for the more dirty room."]
  contradictory: ["nothing 2 do with whether theyre ill, we never check on them"]
  off_topic: []
