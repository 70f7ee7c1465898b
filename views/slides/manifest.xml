<?xml version="1.0" encoding="UTF-8"?>
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="ContentApp">
  <Id>{id}</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Last Coin</ProviderName>
  <DefaultLocale>en-GB</DefaultLocale>
  <DisplayName DefaultValue="Last Coin"/>
  <Description DefaultValue="Shows your class's live Last Coin board on a slide."/>
  <IconUrl DefaultValue="{site}/addin/icons/32.png"/>
  <HighResolutionIconUrl DefaultValue="{site}/addin/icons/64.png"/>
  <SupportUrl DefaultValue="{site}/slides"/>
  <Hosts>
    <Host Name="Presentation"/>
  </Hosts>
  <DefaultSettings>
    <SourceLocation DefaultValue="{site}/addin"/>
    <RequestedWidth>960</RequestedWidth>
    <RequestedHeight>540</RequestedHeight>
  </DefaultSettings>
  <!-- The add-in keeps one setting, and cannot read the slides. -->
  <Permissions>Restricted</Permissions>
  <!-- A snapshot saved in the file would show one class's answers to the next. -->
  <AllowSnapshot>false</AllowSnapshot>
</OfficeApp>
