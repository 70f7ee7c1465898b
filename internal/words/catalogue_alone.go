package words

// The ways on from a lesson that has ended.
var (
	LessonAlone  = Ending.define("ended.alone", "Take the lesson by yourself")
	OpenHomework = Ending.define("ended.homework", "Open the homework")
)
