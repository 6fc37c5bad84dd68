### What the cast says in the Hustle. The scenes between are the campaign's.

hustle-opening = You borrowed it for a battery company that turned out to have no batteries. You have gone through every pocket twice. One won.
hustle-opening-terms = { $debt }, in thirty days. I am not a monster: ten easy steps. The first is { $amount }, on the third night. The dice are downstairs.
hustle-stretch =
    .a = { $amount } this time. And I hear you like { $table }, so I have asked somebody to sit with you. { $boss }.
    .b = { $amount } in three nights. { $boss } will be at { $table }. Do not thank me.
    .c = The figures from { $table } have upset me. { $boss } will look into them. Oh, and { $amount }.
    .d = Still here! Then it is { $amount }. { $boss } asked after you at { $table }.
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
hustle-baek-worried =
    .a = Is it warm in here? Somebody open something.
    .b = Do that again. No. Do not do that again.
    .c = We could still discuss an extension.
hustle-baek-beaten =
    .a = Ah.
    .b = You have only to stand up now. Surely you would like one more?
    .c = Thirty years, and nobody has. Nobody.
hustle-baek-gloats =
    .a = Oh, bad luck. I say that a lot in this chair.
    .b = Take your time. There is so little of it.
hustle-baek-catches =
    .a = I taught that move to the man who taught it to you.
    .b = My dear. In front of me?
hustle-interest =
    .a = The other { $amount } is interest. He says to leave you { $left }.
    .b = And { $amount } in interest. You keep { $left }. I don't make the rules.
    .c = I have to take the spare { $amount } too. That leaves { $left }.
hustle-loss = Caught, and out in the street. { $amount }{ $tips ->
        [0] {" "}stays
       *[other] {" "}and { $tips } tips stay
    } on the table.
collector-raise-met = { $amount }, just as you said. Nobody has ever done that. He has sent you a present, and he didn't enjoy it.
collector-raise-missed = That's not what the wrapper says. I'm sorry. I have to take this: { $charm }.
hustle-raised = { $amount }? I'll write it down. I can't rub it out, mind. It's a dumpling wrapper.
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
hustle-greeting-slots =
    .a = Pull gently. It's older than you.
    .b = Somebody has been oiling the reels. I wonder who.
    .c = No windows, no clocks. Stay a while.
    .d = The glass is loose. I have been meaning to see to it.
hustle-greeting-wolnam =
    .a = Fall in, recruit. Two posts, one card, no excuses.
    .b = Choose your ground, and hold it.
    .c = I have counted this deck. Twice. By moonlight.
    .d = The narrow pass is where the medals are.
hustle-greeting-blackjack =
    .a = Good evening. Your usual twenty-two?
    .b = I draw by the book. What you do is between you and your sleeve.
    .c = A fresh shoe, just for you.
    .d = Do sit. The last gentleman has been carried out.
hustle-greeting-poker =
    .a = Roll up, roll up! Not your sleeves, darling.
    .b = Eight cards, four acts, no net.
    .c = The spotlight is yours. Try to deserve it.
    .d = I do love a volunteer from the audience.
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
hustle-close-call =
    .a = A hand comes down on your shoulder. It wants the ashtray.
    .b = The guard stands up, stretches, and sits down again.
    .c = The whole room breathes out.
    .d = For a long second, the dealer looks straight at your thumb.
    .e = A drop of sweat lands on the felt, very loudly.
    .f = The phone by the door rings once, and stops.
    .g = The crowd roars, which covers the click.
    .h = Your heart can be seen from the street.
hustle-huge-chinchiro =
    .a = A whole instalment, out of one bowl. I shall have to wash it.
    .b = Forty years, and I did not know that they could do that.
hustle-huge-slots =
    .a = It has never made that noise. Somebody fetch a bucket.
    .b = Stand back. It is still coming out.
hustle-huge-wolnam =
    .a = Direct hit! I am putting you in for a medal, recruit. Or an inquiry.
    .b = We have taken heavy losses. Carry on.
hustle-huge-blackjack =
    .a = I will need both hands to push that across.
    .b = I shall remember that one. I mean it kindly.
hustle-huge-poker =
    .a = Darling! And I thought that I was the act.
    .b = Drum roll. No, too late. Take a bow.
hustle-caught-chinchiro =
    .a = Dice don't usually have a finger on them. Leave the money, and out.
    .b = I looked away for as long as my neck would go. Not tonight, young friend.
hustle-caught-slots =
    .a = Your arm is in my machine. Take it with you when you go.
    .b = That is a different bell. The one that should not ring.
hustle-caught-wolnam =
    .a = Halt! Hands where I can see them, recruit. Both. The third one too.
    .b = When was that card promoted? I signed nothing. Dismissed.
hustle-caught-blackjack =
    .a = That isn't the card I dealt you. I remember them all. It's a curse.
    .b = Beautifully done. The guard will see you out.
hustle-caught-poker =
    .a = Darling, I have sawn women in half. I know what a sleeve is for. Out.
    .b = There is no conjuring on tonight's bill. Boys, the cannon.

hustle-ticket-sold = The draw's on day { $day }, love. Stand close to the drum. Closer than that.
hustle-draw-begins = Oh dear, I've dropped my glasses. I shall be a moment finding them.
hustle-draw-ends = { $count ->
        [0] Not one, love. And I was down there ages.
        [1] Just the one. I did take my time.
        [2] Two! There's your ticket back.
       *[other] { $count } of them! And me with my glasses off.
    }
hustle-puzzle-begins = You can win this in { $count } moves. I checked. If you do, you can have my milk money.
hustle-puzzle-won = That's it. I didn't think that grown-ups could.
hustle-puzzle-lost = No. Is this how you got into debt?

endless-stretch =
    .a = { $amount }, in three days. { $boss } will keep you company at { $table }.
    .b = I have rounded it to { $amount }. Up. { $boss } is waiting at { $table }.
    .c = { $amount }. I lost a nephew at { $table } once. { $boss } found him.
    .d = My accountant says { $amount }, and he is frightened of me. So is { $boss }, at { $table }.
    .e = { $amount }, dear. Do go and see { $boss } at { $table }. And eat something.
endless-collected =
    .a = { $amount }. Put it with the others.
    .b = { $amount }. How nice. I was going to buy an island.
    .c = { $amount }. Baek used to cry at about this point.
    .d = { $amount }. I don't count it. I can tell by the smell.
    .e = { $amount }. You remind me of my late husbands.
endless-interest =
    .a = And { $amount } for the wear on my carpet.
    .b = I'll mind this { $amount } for you. For good.
    .c = { $amount } more is lying about. It would only worry you.
