### The campaign's story. The collector is huge and gentle; the pawnbroker is a pedant.

speaker-collector = The collector
speaker-pawnbroker = The pawnbroker

warning-short = { $short } short for day { $day }'s collection.
warning-short-tonight = { $short } short for tonight's collection!
warning-due-tonight = Keep { $amount } for tonight's collection.

## The month, in the order told.

month-week = { $week ->
        [1] I heard about the stock. Dreadful. Let us do it in easy steps: { $amount } by the night of day { $day }. I'll send someone.
        [2] Still with us! Most aren't. I've had the limits raised, as a treat. { $amount } by day { $day }.
        [3] Twice, now. I am starting to learn your name, and I resent it. Bigger tables, and { $amount } by day { $day }.
       *[4] No more easy steps. { $amount } by day { $day }. Stake what you like. Nobody has ever got past this part.
    }
month-lunchbox = Going by the dice, love? Take the old man his lunch. Forty years I've packed it, and he's never once come out to say thanks.
month-hands-honest = Three days, and you've kept your hands in your lap. Well brought up. The boat is full of the well brought up.
month-hands-unseen = I've seen nothing, you understand. But if I had, I'd say: less elbow.
month-hands-caught = Caught already. There's no shame in greed, young friend, only in doing it twice in the same chair.
month-wig = Weren't you in batteries? Look what came in: the chairman's wig. Pawned by Mr. Baek's driver. It fits him perfectly.
month-account = I can't tell you whose account the battery money went to. I can only turn this screen round and go to lunch.
month-confession = Mine, yes. The company, the tip, the friend. I've lent that same money every month for years. It knows its way home.
month-haunt-chinchiro = They tell me you live at the dice. The old man seems to have a cough whenever you're there. I must get it looked at.
month-haunt-slots = My slot machine has fingerprints on the inside. I didn't know that it had an inside.
month-haunt-wolnam = Sergeant Kim came through a war without a scratch. Two weeks of you, and he's asking for leave.
month-haunt-blackjack = Ms. Yoon says that you have a remarkable way with twenty-two. She doesn't remark easily.
month-haunt-poker = We counted the poker deck last night. It has six queens. I am not a sentimental man, but I liked four.
month-haunt-marble = Board games, with a nine-year-old. And winning fairly, I hear. I don't know how to have that stopped.
month-haunt-none = I asked at every table, and nobody remembers you. Either you're very good or you're not trying.
month-first-customer = He can't come out, love, didn't you know? He was Baek's first customer. Thirty days, it was meant to be. I'd bought the wedding hat.
month-wager = So she told you. Baek and I have a bet. The day one customer pays in full, I put down this bowl. He's never been worried.
month-cough-honest = And I don't have a cough. I have been coughing at you for over two weeks. Please take the hint.
month-cough-unseen = And I don't have a cough, by the way. Never had. Keep doing what I haven't seen.
month-cough-caught = And I don't have a cough, by the way. But when the whole room sees, I have to see too. Make it easier for me.
month-dropped-bowl = Last night the dealer dropped the bowl, for the first time in forty years. Mr. Baek was there. He was looking at your hands.
month-offer-honest = I never wanted the money. I want a new dealer. Honest hands, too: nobody would suspect them. Do fall short.
month-offer-unseen = I never wanted the money. I want a new dealer. Three weeks of tape and not one frame of you at it. Beautiful. Do fall short.
month-offer-caught = I never wanted the money. I want a new dealer. You're clumsy, but so was he, the first ten years. Do fall short.
month-offer-owned = I wanted you for the bowl. But you've been so obliging that I'm thinking of something with a desk. Pay or don't. You're family.
month-boots-behind = Sorry. I've to measure your feet. It's just routine. …I'll put a size up, so there's room for thick socks.
month-boots-ahead = I was sent to measure your feet, but I've seen your figures. He threw a pear at me. He's never wasted a pear.
month-street-loved = Whatever happens, love, leave your window unlocked on the last night. I'm not saying why. The whole street's not saying why.
month-street-liked = The street's running a book on you. I've put a bit on. The wrong way, love, but I felt dreadful. I've aired the hat, too.
month-street-stranger = Nobody round here has a good word for you, love. I've asked. Win anyway. I'm not getting any younger, and nor is the hat.
month-advice-behind = This is where I played safe, and came up a little short. A little short is forty years. Let them watch. Let them all watch.
month-advice-ahead = I've started wondering what the weather's like. It's spoiling my work. Don't get clever now. Just get there.
month-eve = A boat has tied up at the quay. A hat hangs in the lottery shop's window. The whole street is being very quiet at you.
month-last-short = Midnight. { $amount }. I've had the bowl polished and the bunk made up, and I haven't decided which.
month-last-ready = You have it, don't you? Listen. One more throw, all of it, for old times' sake. No? The bank may be shut. It may be on fire.
month-dealer-freed = So. That's the bowl put down. Which way is the lottery shop? I have some lunchboxes to return.
month-dealer-stays = Never mind, young friend. You got further than I did. There'll be somebody new on the first. I'll keep up the cough.

month-tonight-short =
    .a = My man calls tonight for { $amount }. You haven't got it. I only mention it in case you thought I didn't know.
    .b = { $amount }, tonight. He's a gentle soul, but he can't count past what's there.
    .c = Tonight it's { $amount } or the tide. The tide is at four.
month-tonight-ready =
    .a = I hear that tonight is covered. How nice. And a whole day left to lose it in.
    .b = Ready for tonight, are we? It seems a shame to leave money sitting there.
    .c = So you can pay tonight. I had planned my evening round your not.
month-notice = A notice in the alley. From day { $day }: { $name }. { $does }
month-barred =
    .a = Thrown out of { $table }! I was shocked. I had them play the tape twice.
    .b = Barred from { $table }. The days still count, you know. I checked.
    .c = Cheating, at { $table }? In my crooked house? One loses faith in people.
month-behind =
    .a = I've been looking at your figures. I look at them when I need cheering up.
    .b = Not halfway there, are we? Don't hurry. The shrimp are in no hurry.
    .c = Look after those hands. Wear gloves. No reason.
month-ahead =
    .a = You're doing well. I've had to ask someone what one says.
    .b = Ahead of schedule. It's vulgar, at your age.
    .c = Such luck you're having. I've never believed in it, myself. I own the dice.

## Collections.

collector-met = { $visit ->
        [1] Evening. Sorry about the door. { $amount }, that's right. The receipt's on a dumpling wrapper. I've been practising.
        [2] { $amount }. I don't often see a face twice. Here, try one. I'd like a little shop, some day. Too much ginger?
       *[3] { $amount }. I had to fetch a second bag. I've told myself, if this one gets out, I'm signing the lease.
    }
collector-met-last = { $amount }. That's all of it. That's my notice handed in, then. Come to the opening. Yours are free.
collector-early =
    .a = It says here you've paid already. I don't know what to do with my hands. Have a dumpling.
    .b = Nothing to collect. I came anyway. It's the only door where nobody screams.
collector-pawned =
    .a = You're { $short } short. I'll have to take it in trinkets. I'll carry them nicely.
    .b = { $short } short. Turn out your pockets, please. I'll start with the cheap ones.
collector-excused = Oh, you're poorly. You should have said. Never mind the { $short }, get back to bed. It'll all keep till next time.
collector-missed = { $short } short. I counted slowly, in case it helped. Bring a coat. Mind your head on the van.
story-seized = He takes the charm: { $charm }, for { $price }.

## The dealer announces each house rule.

story-rule-short-sixes = Somebody won on sixes, so sixes have been punished. Twos are in favour. It's like the army.
story-rule-new-cameras = Cameras, this week. You'll be easier to catch, and people will come to watch it on the monitors.
story-rule-last-orders = This week the day's last hour pays extra. It's to stop people going home. As if they had one.
story-rule-new-felt = The card room has new felt to pay for. Big stakes there this week, small ones with me. I'm not hurt.
story-rule-oiled-reels = The mechanic overdid the oil. The reels slip right round this week, so we've turned the jackpot down.
story-rule-curfew = Police week. We close early, and forget any face we haven't seen that day. It's a service we offer.
story-rule-open-all-night = We're open late this week. Losers pay for the electricity.
story-rule-new-manager = New floor manager. Sharp eyes, no memory. He'll throw you out and then hold the door for you.
story-rule-tourist-season = Coach parties all week. Keep changing tables and you'll do well. Sit still and you're furniture.
story-rule-closing-down-sale = The pawnshop is closing down, as it does every year. Charms are cheap, and the tables a little thin.
story-rule-fair-play-week = It's Fair Play Week. Honest wins pay more. We could afford to, we've never had one.
story-rule-monsoon = Rain all week. Damp dice stick to the finger. Damp cards show the thumb. Choose your weather.

## At the tables.

story-caught-chinchiro =
    .a = Dice don't usually have a finger on them. Out.
    .b = I looked away as long as a neck can. Pay the fine.
    .c = It had stopped, young friend. We all heard it stop.
    .d = That was so bad that I'm barring you as a critic.
story-caught-slots =
    .a = Your arm is in my machine. Take it with you when you go.
    .b = That's the other bell. You don't want the other bell.
    .c = Reels go round. They don't think better of it. Out.
    .d = She says you touched her. I have to take her word.
story-caught-wolnam =
    .a = Halt! Hands where I can see them, recruit. Both. The third one too.
    .b = That card has been promoted in the field. Not by me. Dismissed.
    .c = I've spotted snipers in elephant grass. Did you think I'd miss a thumb?
story-caught-blackjack =
    .a = That isn't the card I dealt you. I remember them all. It's a curse.
    .b = Lovely try. Security will show you the pavement.
    .c = The ink's still wet, I'm afraid. Do come again. Not soon.
story-caught-poker =
    .a = Darling, I have sawn women in half. I know what a sleeve is for. Out.
    .b = A magic act! I didn't book one. Boys, the cannon.
    .c = The back row saw that, darling. The back row is asleep.
story-pardoned = A hand falls on your shoulder. You hold up the charm. The hand brushes off some lint, and goes away.
story-unseen-chinchiro =
    .a = Hrm. Excuse me, this cough. What did I miss? Ah. That.
    .b = The floor slopes here. It slopes your way a good deal.
    .c = My eyes aren't what they were. Nor is that die.
    .d = A draught, I expect. Here's your money.
    .e = Lively dice today. They hardly know when to stop.
    .f = I was looking at the ceiling. It's a fine ceiling.
story-unseen-slots =
    .a = It doesn't usually click twice. Still, a win's a win.
    .b = Lean on it all you like. It's lonely.
    .c = A lorry must have gone by.
    .d = She's generous with you. I shan't ask what you've promised.
    .e = Old springs. They settle. Always upward, with you.
story-unseen-wolnam =
    .a = Right in the gap. I smell something, recruit, but I can't get a bearing.
    .b = I blinked. First time since the war. Take it.
    .c = Your aim has improved suspiciously. Carry on.
    .d = Nothing to report. I don't like having nothing to report.
story-unseen-blackjack =
    .a = Just the card you needed. How often that happens to you.
    .b = You win. I'm not paid enough to have seen anything.
    .c = Such warm hands. The cards come back quite changed.
    .d = Congratulations. I'll be counting the deck later, for fun.
story-crowd =
    .a = The crowd roars. Somebody rubs your head for luck.
    .b = They are three deep behind you. A man has started selling squid.
    .c = Everybody is watching your hands. Nobody has seen a thing.
    .d = A cheer goes up. The floor manager stops chewing.
    .e = A stranger weeps, and names a child after you.
    .f = Side bets rain down. Your shirt is stuck to your back.
    .g = "Again!" they shout. It isn't their wrist.
    .h = Applause. Up in the corner, a camera turns to see why.
story-charmed =
    .a = That doesn't pay. That has never paid. Here.
    .b = I've read the board twice, and I'm still counting it out.
    .c = Whatever is in your pocket, it's humming.
    .d = Since when is that a hand? Don't answer.

## The pawnshop.

greeting-pawnshop =
    .a = Everything here was somebody's lucky charm. Do come in.
    .b = Look with your eyes. I've heard about your hands.
    .c = New stock. The previous owners have gone to sea.
    .d = No guarantees. But it all works, I'm sorry to say.
    .e = Buying or selling? Ah. It's the shoes, one can always tell.
pawnbroker-bought =
    .a = A sound choice. I've sold that one eleven times.
    .b = I shan't wrap it. You'll be bringing it back.
    .c = It did wonders for the last owner, right up to the end.
    .d = Keep it dry, and don't tell it what you owe.
    .e = Yours. I'll leave its place on the shelf undusted.
pawnbroker-rare =
    .a = That one I shall miss. Give me a moment with it.
    .b = A museum asked after that. So did the police.
    .c = You have an eye. Mr. Baek has priced it, I believe.
pawnbroker-gift = It was left for you. Nothing to pay. I feel quite unwell.
pawnbroker-sold =
    .a = { $price }. It has been used, you see. By you.
    .b = { $price }, and I'm robbing myself. It makes a change.
    .c = Home again. { $price }. Was the nasty debtor rough with you?
    .d = { $price }. Sentiment is weighed separately, and thrown away.
pawnbroker-rerolled =
    .a = I'll look in the back. The back charges admission.
    .b = Not to your taste? There's no shortage of the ruined.
    .c = These came in a sack. Don't ask about the sack.
    .d = Up the ladder again. My knees go on the bill.

## Endings.

end-ghost-lender = Paid in full, and never caught once. I've watched every tape. There's a chair, and money leaving. Who are you?
end-ghost = By spring nobody can describe you. But an old couple at the lottery shop set out a third bowl, and some days it is empty by night.
end-partner-lender = Paid in full, and so obliging with it. I can't have you loose. There's a desk beside mine. How do you look in a wig?
end-partner = The chair is very comfortable. On the first, someone young comes in, twisting a cap. You hear yourself ask if you should find a pen.
end-feast-lender = Paid. Now get those people out of my car park. Is that a tent? Is that my collector, in an apron?
end-feast = The street eats dumplings until dawn. The hat is forty years out of fashion, and the groom blinks at the sky. You owe everybody, and it's lovely.
end-legend-lender = We caught you. We caught you again and again. We had a bell put in. How have you got all my money?
end-legend = Your photograph hangs at every table, under DO NOT ADMIT. Gamblers touch it for luck. They have worn through the nose.
end-defaulted-lender = Not even the instalment. And I'd cleared the whole month for you. Well, the boat can always use an early start.
end-defaulted = The van smells of dumplings. At the lights you see your room already has a sign up, and somebody hopeful is reading it.
end-hired-lender = You can't pay, but you've been such a help. It would be a waste to feed you to shrimp. What size are you in a black suit?
end-hired = Midnight. You knock, and count out somebody's savings. They ask if anyone ever gets out. You say you've heard it nearly happened.
end-night-boat-lender = Gone? A whole street, and nobody saw a thing? And you, you were at the door. What do you mean, tying your shoe?
end-night-boat = It's a different boat, going the other way. The fare was paid in small coins. In your bag is a lunchbox, still warm.

## What comes of each morning's choice.

story-given = You have a new charm: { $charm }.
story-given-shelved = No slot is free. { $charm } waits at the pawnshop until tonight, for nothing.
after-old-pickpocket-study = By noon you can move a die by looking sorry for it. He leaves with your belt.
after-old-pickpocket-feed = He eats two bowls, then tells the whole alley that you have an honest face.
after-old-pickpocket-pass = All ten. Round the corner, you miss your socks.
after-gift-box-open = Under the tissue paper is a charm. Under the charm is the bill.
after-gift-box-return = The courier has never taken one back. By lunch the whole street has heard.
after-lost-wallet-keep = You post back the bus pass. It helps less than you had hoped.
after-lost-wallet-return = She counts it twice, gives you a sweet, and tells everybody she has ever met.
after-mother-calls-ask = It arrives before you hang up. She says that she prefers porridge anyway.
after-mother-calls-visit = Nine side dishes and no questions. The tables forget you a little.
after-mother-calls-lie = "That's good," she says, in the voice she used about your school reports.
after-heavy-bag-carry-won = It rings twice. You don't answer. Mr. Baek crosses out a line in his book.
after-heavy-bag-carry-lost = The police keep you for hours. It's full of pears. Mr. Baek doesn't pay for late pears.
after-heavy-bag-refuse = He is so sorry about your back. He makes a note of which part.
after-night-guard-bribe = A week of tape now shows a fishing programme. The girl will have a lovely smile.
after-night-guard-flatter-won = Nobody has ever noticed the epaulettes. He turns a camera to the wall.
after-night-guard-flatter-lost = It's not a uniform, it's his own jacket. He zooms in.
after-night-guard-pass = He says he'll pass that on, and labels a tape with your name.
after-pig-dream-sell = She makes you sign for it. You feel the pig leave.
after-pig-dream-keep = All day there is a faint grunting. It gets louder near sevens.
after-shaman-rite = Drums, knives, a great deal of rice. Afterwards, people's eyes slide off you.
after-shaman-keep-him = A cold voice in your ear says "Double it". You begin to see how he died.
after-detective-talk = She fills a notebook. Across the road, a parked van starts its engine, thoughtfully.
after-detective-warn-baek = "She works for my brother-in-law," he says. "But how loyal." Every door in the house opens.
after-detective-say-nothing = It is terrible coffee. She says that they all say that, and nothing else.
after-fever-drip = Something yellow goes into your arm. You could fight a horse.
after-fever-stay-in-bed = You sleep like the solvent. The house assumes that you're dead, and relaxes.
after-fever-push-on = You'll be fine. Both of your right hands agree.
after-streamer-perform = Four thousand people are watching your hands. One of them is the floor manager.
after-streamer-interview = You only have to tell the truth. He asks you to tone it down.
after-streamer-hide = He films a pigeon instead. It does better numbers.
after-dealers-back-help = He doesn't thank you. He mentions that he can't turn his head to the left this week.
after-dealers-back-swap-dice = "I can see your shoes," he tells the floor. He says no more about it.
after-van-parcels-big-won = A box, in a box, in a box, and in that, something that hums.
after-van-parcels-big-lost = It's a brick, very well packed. The van is already a dot.
after-van-parcels-small = Somebody sent this back. You can see why, but you can use it.
after-van-parcels-pass = Behind you, one of the parcels sneezes.
after-another-tip-buy-won = It goes up, and you sell. He looks horrified, and goes off to make a call.
after-another-tip-buy-lost = The door was all it had. It was leaning against a tree.
after-another-tip-shake-him = Out fall some notes, and a list of names. Yours has a tick.
after-another-tip-forgive = He bursts into tears. He owes Mr. Baek too. Everybody's somebody's friend of a friend.
after-man-on-the-roof-fare = He presses his lucky charm on you. You try not to think about how lucky it was.
after-man-on-the-roof-turn-in = It takes four minutes. He doesn't look at you. All the neighbours do.
after-man-on-the-roof-saw-nothing = By evening he is gone, and so is your other shirt.
after-high-roller-join = He calls you "little cousin". The card room takes the rope down.
after-high-roller-fetch-drinks = He tips without looking. It was about one apple tree.
after-power-cut-play-dark = In this light a five is anybody's guess. The slot machine sleeps.
after-power-cut-fix-fuse = The lights come on to applause. You have one wire left over. It's the slot machine's alarm.
after-wedding-attend = You are in the photograph, back row, looking like a person. It does you good.
after-wedding-empty-envelope = You eat for the days ahead. They open the envelopes sooner than you'd thought.
after-wedding-stay-away = You send a dancing rabbit. He sends back a heart.
after-stocktaking-help = It all adds up, for the first time ever. Shaken, he offers you staff rates.
after-stocktaking-pocket-won = "Four hundred and six," you say, clinking slightly.
after-stocktaking-pocket-lost = He is blind, not deaf. He takes it back, and sends Mr. Baek the bill.
after-stocktaking-pass = As you leave, he is counting the cat for the second time.
after-breakfast-accept = He has a word. It is an expensive word. So, it turns out, was the porridge.
after-breakfast-just-eat = You have seconds. He watches like a farmer.
after-broken-shutter-pay = She calls you an idiot, wetly. From now on there is coffee on your step at dawn.
after-broken-shutter-ask-baek = "For you? Of course." The wind drops at once. He writes something down.
after-broken-shutter-walk-on = You agree that it has been very windy. Neither of you looks up.
after-pharmacist-red-pills = You can hear colours. The days get longer, and people ask why you're vibrating.
after-pharmacist-calming-pill = It tastes of forest floor. You now have the pulse of someone with savings.
after-pharmacist-pass = She slips a seasickness leaflet into your pocket.

nudge-opening =
    .a = Somebody drops a bottle, and every head turns.
    .b = Across the table, a lighter refuses to light.
    .c = The lamp flickers. Your fingers itch.
    .d = A phone rings, and nobody admits to it.
    .e = The noodles arrive. There is a dispute about who ordered.
    .f = A siren passes. Everyone holds very still.
    .g = The baseball is on. Bases loaded.
    .h = A long, rattling cough. It may go on for some time.
    .i = A moth has everyone's attention.
    .j = Nobody is looking. Probably.
incident-greeting =
    .a = You have one shoe on when it happens.
    .b = The day has other plans.
    .c = Before breakfast, even.
    .d = You knew you should have stayed under the blanket.
