# English words that say nothing of what a text is about. Shorter ones are left out anyway.
common: >-
  about above after again also always another anything around because been before being below between both cannot could
  does doing done down during each either else even ever every first from have having here however instead into itself
  just keep know last like made make many more most much must need needs never next none only other others over rather
  same shall should since some something step steps still such sure take than that their them then there these they
  thing things this those through under until upon used user uses using very want well were what when whenever where
  whether which while will with within without work would your yours
  all and any are but can did don for get had has how its let may new not now off one our out own per run see set the
  too two use via was who why yes yet you

# Words that only hold a place.
filler: >-
  todo tbd fixme xxx wip placeholder filler blah lorem ipsum dolor amet consectetur adipiscing elit eiusmod tempor
  incididunt labore dolore magna aliqua

# Words of advice that fits every project. A line that is half made of them is padding, not a rule.
vague: >-
  appropriate assistant best careful carefully clean clear clearly code concise consider consistent diligent easy
  efficient elegant ensure excellent expert follow good great helpful high important maintainable mind please possible
  practices professional proper properly quality readable remember robust senior simple strive think thorough
  thoroughly thoughtful time try understand write
