# A deleted test passes when it uses a name that the same change takes out of the code. These words are no such name.
commonWords: >-
  assert async await bool break case catch class const context continue data default defer describe elif else Equal err
  error Error errors except expect export false False finally from func function import index interface length let
  main match mock name None null number package path print public pytest raise range require result return self Some
  static string String struct switch test testing tests that then this throw true True type types undefined unwrap
  util utils value vitest void when while with yield

# Files whose words are no code.
prose: '\.(md|mdx|mdc|rst|txt|lock|snap|svg|png|jpe?g|gif|sum)$|-lock\.|^changelog'
