package webtest

// JoinTwo seats two more on one device, which is one of [Class.Students], and returns its page.
func (c *Class) JoinTwo() *Page {
	c.site.t.Helper()
	device := c.site.Visitor()
	c.Students = append(c.Students, device)
	return device.Get(c.Door).Press("join", 2)
}
