package words

// TryChallenges leads on from the ended phone.
var TryChallenges = Ending.define("ended.challenges", "Try the challenges")
