### What the cast says in the Hustle. The scenes between are the campaign's.

hustle-opening = You borrowed it for a battery company that turned out to have no batteries. You have gone through every pocket twice. One won.
hustle-opening-terms = { $debt }, in thirty days. I am not a monster: ten easy steps. The first is { $amount }, on the third night. The dice are downstairs.
hustle-stretch-polite =
    .a = { $amount } this time. And in case you should be lonely at { $table }, I have asked somebody to sit with you. { $boss }.
    .b = { $amount } in three nights. { $boss } will be at { $table }. Do not thank me.
    .c = The figures from { $table } have upset me. { $boss } will look into them. Oh, and { $amount }.
    .d = Still here! Then it is { $amount }. { $boss } asked after you at { $table }.
    .e = The next is { $amount }. { $boss } has had a free evening, and will spend it at { $table }.
    .f = { $amount }, if it's no trouble. If it is, tell { $boss }, at { $table }.
    .g = I've pencilled in { $amount }. And { $boss }, for { $table }. That one's in ink.
hustle-stretch-blunt =
    .a = { $amount }. { $boss } is at { $table }, and has been told not to be nice.
    .b = Three nights. { $amount }. Get past { $boss } at { $table }, if you can.
    .c = I'm tired of you. { $amount }, and { $boss } at { $table }.
hustle-tonight-blunt =
    .a = { $amount }, tonight. You haven't got it. I've checked twice, for pleasure.
    .b = { $amount } by midnight, or start learning to hold a bowl.
hustle-last-stretch = { $amount }, and we are done. But { $share } of it I will not take in cash. You will win it from me, on the last night, to my face.
hustle-last-morning = I have taken my jacket off. Nobody here has seen me with my jacket off. Choose your table.
hustle-book-staked = And this book? Every debt in the alley. Take { $amount } off me tonight, and you may burn it. I can afford to be sporting.
hustle-book-burnt = He slides the book across with one finger. It goes into the dumpling stove, and burns for most of the night.
hustle-baek-sits =
    .a = { $table }. I paid for this chair, you know.
    .b = { $table }, then. Roll up your sleeves. No, further.
    .c = { $table }. I have never lost here. I have never played here.
hustle-baek-calm =
    .a = Is that all? I had the car warmed up for nothing.
    .b = Keep it. For the taxi to the harbour.
    .c = I have lost more down the back of a sofa.
    .d = I tip more than that.
    .e = Go on. I'm doing the crossword.
hustle-baek-worried =
    .a = Is it warm in here? Somebody open something.
    .b = Do that again. No. Do not do that again.
    .c = We could still discuss an extension.
    .d = Who shuffled? I want his name.
    .e = My hand is not shaking. The table is.
hustle-baek-beaten =
    .a = Ah.
    .b = You have only to stand up now. Surely you would like one more?
    .c = Forty years, and nobody has. Nobody.
    .d = Somebody fetch my jacket.
hustle-baek-gloats =
    .a = Oh, bad luck. I say that a lot in this chair.
    .b = Take your time. There is so little of it.
    .c = There. That's the face I came to see.
    .d = I can hear the boat from here.
hustle-baek-catches =
    .a = I taught that move to the man who taught it to you.
    .b = My dear. In front of me?
hustle-interest =
    .a = The other { $amount } is interest. He says to leave you { $left }.
    .b = And { $amount } in interest. You keep { $left }. I don't make the rules.
    .c = I have to take the spare { $amount } too. That leaves { $left }.
    .d = { $amount } for interest. I've left you { $left }, and the clean notes.
    .e = He says { $amount } is lying idle. You're to keep { $left }.
    .f = Interest, { $amount }. Don't watch. There, { $left } left.
hustle-interest-plain = { $amount } is taken as interest, which leaves { $left }.
hustle-loss-plain = Caught, and out in the street. { $amount }{ $tips ->
        [0] {" "}stays
       *[other] {" "}and { $tips } tips stay
    } on the table.
collector-raise-met =
    .a = { $amount }, just as you said. Nobody has ever done that. He has sent you a present, and he didn't enjoy it.
    .b = { $amount }, to the won. This is from him. He wrapped it rather hard.
    .c = { $amount }! I had faith. I also had the van running. Here's your prize.
collector-raise-missed =
    .a = That's not what the wrapper says. I'm sorry. I have to take this: { $charm }.
    .b = You did promise. I'll look after it: { $charm }.
hustle-raised =
    .a = { $amount }? I'll write it down. I can't rub it out, mind. It's a dumpling wrapper.
    .b = { $amount }? Nobody asks for more. Are you feeling well?
    .c = { $amount } it is. I'll bring the bigger bag.
hustle-collected = { $visit ->
        [1] Evening. Sorry about the door. { $amount }, that's right. Anything much over is interest, I'm afraid.
        [2] { $amount }. The receipt's on a dumpling wrapper. I've been practising.
        [3] { $amount }. I don't often see a face three times. Here, try one. Too much ginger?
        [4] { $amount }. I'd like a little shop, some day. Four tables. No dice on them.
        [5] { $amount }. Halfway! I mean in visits. In money you've hardly started. Sorry.
        [6] { $amount }. I've been to look at a place. It has a door I'd fit through.
        [7] { $amount }. I had to fetch a second bag.
        [8] { $amount }. He counted last time's twice, and then lay down for a bit.
       *[9] { $amount }. I've told myself, if this one gets out, I'm signing the lease.
    }

hustle-greeting-chinchiro =
    .a = Sit. The bowl is warm.
    .b = You again. I kept your cushion.
    .c = Hands on the table, young friend. For now.
    .d = My eyes are not what they were. They are better.
    .e = Shut the door. The luck gets out.
    .f = I feel a cough coming on tonight.
    .g = I've just washed the dice. They're slippery.
    .h = Have you eaten? Steady hands need rice.
    .i = The lamp is dim on your side. I keep reporting it.
    .j = What's it doing outside? No, don't tell me.
hustle-greeting-slots =
    .a = Pull gently. It's older than you.
    .b = Somebody has been oiling the reels. I wonder who.
    .c = No windows, no clocks. Stay a while.
    .d = The glass is loose. I have been meaning to see to it.
    .e = I've plugged it in specially.
    .f = The dent on the side is just where a knee would go.
    .g = It was humming all day. I think it missed you.
    .h = The repairman can't come till next month.
    .i = I shall be over here, facing the wall.
    .j = Wipe the handle first. And afterwards.
hustle-greeting-wolnam =
    .a = Fall in, recruit. Two posts, one card, no excuses.
    .b = Choose your ground, and hold it.
    .c = I have counted this deck. Twice. By moonlight.
    .d = The narrow pass is where the medals are.
    .e = Night exercise. No lights, no crying.
    .f = Chin up, stomach in, hands out.
    .g = Password? Wrong. Sit down anyway.
    .h = I sleep with one eye open. Tonight it's the left.
    .i = This blanket has seen two wars. Don't spill.
    .j = At ease. Not that much.
hustle-greeting-blackjack =
    .a = Good evening. Your usual twenty-two?
    .b = I draw by the book. What you do is between you and your sleeve.
    .c = Freshly shuffled, just for you.
    .d = Do sit. The last gentleman has been carried out.
    .e = Fifty-two cards. I'd like about that many back.
    .f = I'm smiling. This is how it looks.
    .g = Long sleeves again. You must feel the cold.
    .h = I blink about once a minute. I only mention it.
    .i = Any seat. The camera likes them all.
    .j = A long night? Mine too. Let's begin.
hustle-greeting-poker =
    .a = Roll up, roll up! Not your sleeves, darling.
    .b = Eight cards, four acts, no net.
    .c = The spotlight is yours. Try to deserve it.
    .d = I do love a volunteer from the audience.
    .e = Places, everybody! That's you, darling.
    .f = The lion is off sick, so it's you.
    .g = Quick fingers and a slow smile. That's all art is.
    .h = Is that what you're wearing? Brave.
    .i = The house is in, and it's in a mood.
    .j = Break a leg. We have spares.
hustle-greeting-prize =
    .a = On the house. Just the one, and don't tell anybody.
    .b = Choose one. I shall look away, it hurts less.
    .c = Somebody has paid for one of these. I checked the note twice.
    .d = One, free. I have had to look the word up.
    .e = Take your pick. The other hand stays in your pocket.
    .f = They tell me you've earned it. I wasn't asked.
    .g = A prize. Don't expect ribbon.
    .h = One of these is yours. The rest are watching.
    .i = I was told to smile as I said this. Pick one.
    .j = Going out of the door for nothing. My father would weep.
hustle-greeting-consolation =
    .a = I heard. Have something from the box by the door.
    .b = Bad night? These didn't sell either.
    .c = For taking part. One.
    .d = Don't tell me about it. Take one, and don't tell me.
    .e = The losers' shelf is the low one. Mind your back.
    .f = It isn't pity. I need the room.
    .g = You have the face for the bottom drawer. Go on.
    .h = Everybody loses to somebody. Have a trinket.
    .i = I was about to throw these out. Carefully.
    .j = A little something, to stop the sighing.
hustle-getaway =
    .a = Somebody coughs. Nobody looks.
    .b = A murmur goes round the back of the room.
    .c = A coin lands by your elbow, from an admirer.
    .d = The guard is reading his lunch.
    .e = You remember to look surprised.
    .f = A woman behind you copies the move on her purse.
    .g = The light flickers at just the right moment.
    .h = Somebody rubs your head for luck.
    .i = Two more chairs are dragged over.
    .j = The camera is looking at a moth.
    .k = Your sleeve settles.
    .l = The noodle boy has stopped delivering to watch.
    .m = The guard's radio asks who wants chicken.
    .n = You fold your hands like somebody in church.
    .o = A man who saw it decides that he's drunk.
    .p = The kettle picks that moment to whistle.
    .q = You frown at your luck, as if it puzzled you.
    .r = A yoghurt drink is pressed into your hand.
    .s = The cat saw. The cat can be bought.
    .t = Somebody at the back is explaining your method, wrongly.

hustle-ticket-sold =
    .a = The draw's on day { $day }, love. Stand close to the drum. Closer than that.
    .b = Day { $day }, love. My glasses have been very loose lately.
    .c = That's for day { $day }. The lid of the drum doesn't shut. I'm only saying.
    .d = Day { $day }. Trim your nails first.
hustle-ticket-sold-plain = The ticket is in the draw of day { $day }.
hustle-draw-begins =
    .a = Oh dear, I've dropped my glasses. I shall be a moment finding them.
    .b = Was that my kettle? Mind the balls for me, love.
    .c = I feel a sneeze coming. A long one.
    .d = Now where has that cat got to? Under here, I expect.
hustle-draw-ends =
    .a = { $count ->
            [0] Not one, love. And I looked away for ages.
            [1] Just the one. I did take my time.
            [2] Two! There's your ticket back.
           *[other] { $count } of them! And me with my back turned.
        }
    .b = { $count ->
            [0] None at all. What were you doing all that while?
            [1] One. Well, it's company for the others.
            [2] Two, love. That's your money back, at least.
           *[other] { $count }! It only ever happens when I'm not looking.
        }
hustle-puzzle-begins =
    .a = You can win this in { $count } moves. I checked. If you do, you can have my milk money.
    .b = { $count } moves. I made it up in the bath.
    .c = Win in { $count } moves. My brother did, and he's five.
hustle-puzzle-won =
    .a = That's it. I didn't think that grown-ups could.
    .b = Correct. Here. It's a bit sticky.
    .c = Fine. The next one will be horrible.
hustle-puzzle-lost =
    .a = No. Is this how you got into debt?
    .b = Wrong. You can use your fingers next time.
    .c = I'll find you an easier one.

endless-car = You are free for about four minutes. Then a very long car stops, and a very small window goes down.
endless-loan = So you are the one who upset my Baek. That won you began with? I dropped it. It was my bus fare. Let us talk about interest.
endless-last-stretch = { $amount }. My books have no room for another digit. { $boss } is at { $table }, and I shall come and watch.
end-swallowed-lender = { $amount }, and you haven't got it. There, there. Nobody ever has. I do enjoy finding out where.
end-swallowed = You owe more than the alley has ever earned, all for a bus fare. It is a kind of fame. Mr. Baek moves up to make room for you on the bench.
end-landlord-lender = { $amount }. That was all the money there is. I seem to be rather short. I don't suppose you could spare one won, for the bus?
end-landlord = You own the alley, the hill, and the bank's opinion of you. You give her the coin. You don't mention interest. Not yet.
endless-stretch =
    .a = { $amount }, in three days. { $boss } will keep you company at { $table }.
    .b = I have rounded it to { $amount }. Up. { $boss } is waiting at { $table }.
    .c = { $amount }. I lost a nephew at { $table } once. { $boss } found him.
    .d = My accountant says { $amount }, and he is frightened of me. So is { $boss }, at { $table }.
    .e = { $amount }, dear. Do go and see { $boss } at { $table }. And eat something.
endless-stretch-plain = { $amount } is due in three days. { $boss } is at { $table }.
endless-collected =
    .a = { $amount }. Put it with the others.
    .b = { $amount }. How nice. I was going to buy an island.
    .c = { $amount }. Baek used to cry at about this point.
    .d = { $amount }. I don't count it. I can tell by the smell.
    .e = { $amount }. You remind me of my late husbands.
endless-collected-plain = You pay { $amount }.
endless-interest =
    .a = And { $amount } for the wear on my carpet.
    .b = I'll mind this { $amount } for you. For good.
    .c = { $amount } more is lying about. It would only worry you.
endless-interest-plain = { $amount } more is taken as interest.
