# Invented answers, written and labelled by a language model.
- question: "Why do we release a change to a small share of users first?"
  key: ["So any fault is found while it affects only a few people.", "To limit the impact of a bad release."]
  passage: "A canary stage exposes five per cent of traffic to the new build, so that defects surface before most customers meet them. Release notes are published once rollout is complete."
  correct: ["smaller blast radius", "if its broke only a few ppl get hit", "Otherwise one bug takes down every customer at once.", "We can see problem early when just little group is suffering, not everybody.", "We once pushed a checkout change to the whole lot on a Friday and I was there until midnight. If it had gone to a handful first we'd have spotted the errors with hardly anyone the worse for it.", "to cach bugs befor evryone gets them", "so that a dud build doesn't hurt many, I think?"]
  partial: ["to see how it goes"]
  general: ["Slow and steady wins the race.", "thats just how we do releases"]
  incorrect: ["To limit the price of a new release.", "time for release notes", "Those are our best paying customers as far as I know, and sales promised them they'd get new things ahead of everybody else as a kind of thank you for renewing."]
  contradictory: ["So the fault can touch as many people as possible."]
  off_topic: ["standup moved 2 half nine"]
- question: "Errors jump sharply straight after your deployment. What would you do?"
  key: ["Roll back the deployment and notify the on-call engineer."]
  passage: "When a release degrades service, return to the previous version and page whoever is on call. Diagnosis comes afterwards. Deployment tickets are closed at the end of each week."
  correct: ["revert, page on-call", "undo it n ping whoevers on call", "Put the last good build back and alert the duty engineer.", "I return old version and I make call to on-call person.", "My instinct is always to start poking about in the logs, but customers are hurting while I do that, so back the release out first, then get hold of whoever has the pager and tell them what I've done.", "role back and tell the oncall enginer", "pull the release and give on-call a heads up, probably?"]
  partial: ["rollback", "I'd look up who is on call this week, since the rota keeps changing, and send them a page saying that the errors went up just after my change went out."]
  general: ["dont panic, handle it properly"]
  incorrect: ["Repeat the deployment and notify the sales team.", "close the tickit", "I make the alert threshold more high so graph is green again."]
  contradictory: ["Leave the deployment in and don't bother the on-call engineer.", "revert + page oncall then push the exact same build straight back out"]
  off_topic: []
- question: "What is the difference between a workaround and a permanent fix?"
  key: ["A workaround eases the symptoms for now; a permanent fix removes the cause.", "One gets round the problem temporarily, the other eliminates its root cause."]
  passage: "A workaround restores service while the underlying defect remains. The problem record stays open until that defect is corrected. Both kinds of change need a ticket number."
  correct: ["masks symptom, cures cause", "workaround = gets u by 4 now, fix = actual bug is gone", "Restarting nightly to cope with a memory leak is a workaround. Correcting the code that leaks is the fix.", "First only avoid the trouble for some time, second is repair the origin of it.", "It's like my kitchen ceiling, we had a bucket under the drip for a month and that kept the floor dry, which is your workaround, but it wasn't fixed until the man came and replaced the cracked pipe.", "a workround is a stopgap, a fix gets rid of the route cause", "sticking plaster versus sorting what's really behind it?"]
  partial: ["workarounds are temporary"]
  general: ["They are two different approaches and a good engineer knows when to use each.", "ones a workaround ones a fix"]
  incorrect: ["only fixes need tickets", "Workaround is made by junior and permanent fix is made by senior.", "A workaround changes the hardware; a permanent fix changes the software."]
  contradictory: ["A workaround removes the cause; a permanent fix eases the symptoms for now."]
  off_topic: []
- question: "What must you never put in a source code repository?"
  key: ["Secrets such as passwords or API keys."]
  passage: "Credentials of any kind belong in the vault and must not be committed, since history is kept for ever. Every repository needs a README and a named owner."
  correct: ["credentials", "pws, tokens, that kinda stuff", "Anything that would let a reader log in to our systems, like the database login.", "Never to commit the secret key or password.", "A lad on my old team left the cloud access key in a config file and pushed it, and we had a bill for thousands by Monday, so that sort of thing, keys and logins, stays out.", "paswords and api keyes", "private keys and other secrets, I think?"]
  partial: ["certain config values"]
  general: ["stuff that shudnt be there", "Everything what the policy is not allowing."]
  incorrect: ["Documents such as diagrams or API guides.", "a readme", "I was always told not to put unfinished work in, because somebody else might pull it and get confused, so I keep it on my laptop until it's completely done."]
  contradictory: ["passwords r fine in there if its private"]
  off_topic: ["The coffee machine on floor two takes cards now."]
- question: "How do you know that a backup really works?"
  key: ["By restoring from it and checking the recovered data.", "A test restore succeeds."]
  passage: "A completed backup job proves little; only a trial recovery shows that the copy is usable. Backup jobs run at two each morning and email a summary."
  correct: ["test restore", "u actually restore it n see if its all there", "Load last night's dump onto a spare server and see whether the records come back right.", "We must try to recover from it, then look the data is good.", "For a year we had green ticks every morning and it turned out the files were empty, so now I don't believe anything until I've brought it back up on a scratch box and looked at it myself.", "do a trail recovary and check it", "by doing a dry run of getting everything back?"]
  partial: ["test it somehow"]
  general: ["A reliable backup is the cornerstone of any operation and you have to be completely sure about yours, there's really no excuse for not knowing."]
  incorrect: ["the summary email arrives", "By compressing it and checking the file name.", "If file is more big than yesterday then is working."]
  contradictory: ["no need 2 restore, green tick is proof enuf"]
  off_topic: []
- question: "What does it mean to call an incident review blameless?"
  key: ["The review examines how systems and processes failed rather than which individual was at fault."]
  passage: "Our reviews ask what conditions made the error possible and do not seek a culprit. They take place within five working days of the incident."
  correct: ["fault process, not people", "we look at wot went wrong in the setup not who did it", "No finger-pointing, you dig into how the tooling let it happen.", "We search the weakness of system, we don't search guilty person.", "When I dropped the wrong table I went in expecting a roasting, and instead the whole hour was about why the script let anyone do that without a warning. Nobody was interested in it being me. That's what it means.", "its about fixing the proccess not punnishing someone", "asking why it could happen instead of whose fault it was, maybe?"]
  partial: ["ppl feel comfortable talking in it"]
  general: ["its done blamelessly", "It is part of our modern engineering culture."]
  incorrect: ["held within five days", "It mean the incident did not make any damage for customers.", "The review examines how much money was lost rather than how much time was lost."]
  contradictory: ["The review examines which individual was at fault rather than how systems failed.", "We talk about the process and keep it all friendly for most of the meeting, and then at the end we settle whose fault it was so their manager can give them a warning."]
  off_topic: []
- question: "What makes an incident count as severity one?"
  key: ["A core service is down for most customers.", "Most users cannot use an essential function."]
  passage: "Severity one is reserved for the loss of a critical service across the majority of our user base. Faults in internal reporting tools are severity three."
  correct: ["widespread core outage", "main service dead 4 nearly every1", "Say checkout has stopped and hardly any shopper can pay.", "Big part of clients, more than half, cannot use the essential function.", "People shout sev one about all sorts, I had somebody do it over a font, but really it's only when one of the key things we run has stopped working and the bulk of our customers are stuck.", "a critcal service is out for the majorty of users", "when something vital's gone belly up for most of the punters?"]
  partial: ["somethings down", "It is touching many customers."]
  general: ["When it is serious enough to be given the top severity."]
  incorrect: ["A test service is down for most developers.", "reporting tool fault", "In my experience it goes on who has raised it, so if it comes from one of the directors it's a one, a manager's is a two, and the rest of us get threes."]
  contradictory: ["core service running fine 4 most customers"]
  off_topic: ["I like to have second monitor please."]
- question: "Your on-call shift is ending while an incident is still open. What do you do?"
  key: ["Brief the incoming engineer and get their confirmation that they have taken over."]
  passage: "Responsibility passes only when the next engineer has been told the current position and has explicitly accepted it. Overtime is claimed through the monthly form."
  correct: ["brief successor, get acknowledgement", "fill the next person in n wait til they say theyve got it", "Bring my relief up to speed and don't clock off until I hear a clear yes, it's mine.", "I explain situation to next colleague and he must confirm he is owner now.", "However tired I am, and it's usually very, I get the next one on a call, go through what's broken and what we've tried, and I only shut the laptop once they've actually said they're taking it from here.", "breif the next enginear and have them confrim takeover", "tell the new on-call where things stand and make sure they accept it, I think"]
  partial: ["update the next person", "I'd wait around until whoever is next on the rota has said that they are taking it, because I wouldn't like to think that nobody had it."]
  general: ["Be a team player about it."]
  incorrect: ["claim overtime", "Brief the finance team and get their confirmation that the hours are paid.", "I close the incident so next shift is starting with clean list."]
  contradictory: ["just log off, they'll work it out"]
  off_topic: []
- question: "What happens if a team leaves lots of false alarms firing?"
  key: ["People start ignoring alerts and miss the real ones.", "Alert fatigue causes genuine problems to be overlooked."]
  passage: "Constant needless pages teach engineers to tune them out, and a true failure then goes unnoticed. Every alert should link to a runbook."
  correct: ["real ones get missed", "every1 stops lookin so a proper outage slips thru", "Boy who cried wolf: when it's for real, nobody comes.", "Engineers become used to it and don't react when true problem is coming.", "We had a disk warning that went off every hour for no reason and we all just swiped it away, and of course the one night that the disk really was full we swiped that away as well.", "poeple tune out and overlook genuin faults", "I think you go numb to them and sleep through the one that matters?"]
  partial: ["it gets annoying"]
  general: ["There is many false alarms firing.", "not gr8 ops practice"]
  incorrect: ["People start forwarding alerts and fill up the mail server.", "they link to runbooks", "What I understood is that the monitoring tool notices after a while which ones are false and deletes those rules itself, so you end up with a shorter list."]
  contradictory: ["People pay more attention to alerts and never miss the real ones."]
  off_topic: []
