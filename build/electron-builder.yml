appId: org.plyscope.app
productName: Plyscope
copyright: Copyright © The Plyscope contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build
  output: release
files:
  - dist/**
  - '!dist/node/*.cache'
  - package.json
  - LICENSE
# Every library is bundled into dist, so there is nothing to install or rebuild.
npmRebuild: false
icon: build/icons/512x512.png
fileAssociations:
  - ext: plyscope
    name: Plyscope study
    description: Plyscope study
    mimeType: application/x-plyscope
    role: Editor
# The binary runs this app and nothing else. Cookies are left unencrypted, as there are none and
# macOS would ask for the keychain. The page is loaded from a file, so files keep their privileges.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true
linux:
  target: [AppImage, deb, tar.gz]
  icon: build/icons
  category: Education
  executableName: plyscope
  maintainer: The Plyscope contributors
  synopsis: An offline explorer of game trees
  # Gambit's files are left alone on Windows, where the installer would take them from Gambit for good.
  fileAssociations: &gambit
    - ext: efg
      name: Gambit game tree
      description: Gambit game tree
      mimeType: application/x-gambit-efg
      role: Viewer
      rank: Alternate
    - ext: nfg
      name: Gambit game matrix
      description: Gambit game matrix
      mimeType: application/x-gambit-nfg
      role: Viewer
      rank: Alternate
mac:
  fileAssociations: *gambit
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.education
win:
  target: nsis
nsis:
  oneClick: false
  # Windows registers file types only for an installation that is for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
