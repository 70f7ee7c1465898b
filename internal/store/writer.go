package store

type lessonWriter struct{}
