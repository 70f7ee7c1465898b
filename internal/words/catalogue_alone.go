package words

// The ways on from a lesson that has ended.
var (
	LessonAlone  = Ending.define("ended.alone", "Take the lesson by yourself")
	OpenHomework = Ending.define("ended.homework", "Open the homework")
)

// The board on the screen of a student who is not in the room.
var (
	ShowBoard = Charts.define("board.show", "Show the board here")
	HideBoard = Charts.define("board.hide", "Hide the board")
)
