package i18n

type Catalogue = catalogue

var ParseCatalogue = parseCatalogue
