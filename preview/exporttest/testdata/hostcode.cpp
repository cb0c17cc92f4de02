// Answers each line of the file "questions" with a plugin's tracker or spot generator; hostcode.mjs is its twin.
#include <cstdio>
#include <fstream>
#include <sstream>

#include "OrreryHostSpots.h"
#include "OrreryHostTracker.h"

int main()
{
	std::ifstream questions("questions");
	for (std::string line, question; std::getline(questions, line); std::puts(""))
	{
		std::istringstream words(line);
		words >> question;
		OrreryHost::FTracker tracker;
		for (double a, b, c, d, e, f; words >> a >> b >> c >> d >> e >> f;)
		{
			if (question == "spots") for (float texel : OrreryHost::SpotTable({ a, b, c, d, e, f })) std::printf("%.9g ", texel);
			else tracker.Follow({ a, b, c }, { d, e, f });
		}
		if (question != "spots") std::printf("%.9g %.9g %.9g", tracker.Turns, tracker.SlideX, tracker.SlideY);
	}
}
